import { createContext, use, useId, type ReactNode } from 'react';

const SelectedId = createContext<string | undefined>(undefined);

const keepInView = (entry: HTMLElement | null): void => entry?.scrollIntoView({ block: 'nearest' });

interface AuditListProps {
  label: string;
  hasSelection: boolean;
  className?: string;
  children: ReactNode;
}

/** One tab stop, which names its selected entry to a screen reader. */
export function AuditList({ label, hasSelection, className = '', children }: AuditListProps): ReactNode {
  const selectedId = useId();
  return (
    <div
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={hasSelection ? selectedId : undefined}
      className={`audit-list ${className}`}
    >
      <SelectedId value={selectedId}>{children}</SelectedId>
    </div>
  );
}

interface AuditRowProps {
  selected: boolean;
  onSelect: () => void;
  children: ReactNode;
}

/** A row of a list that the arrow keys move through. */
export function AuditRow({ selected, onSelect, children }: AuditRowProps): ReactNode {
  const selectedId = use(SelectedId);
  return (
    <div
      id={selected ? selectedId : undefined}
      role="option"
      aria-selected={selected}
      className="audit-entry"
      ref={selected ? keepInView : undefined}
      onClick={onSelect}
    >
      {children}
    </div>
  );
}
