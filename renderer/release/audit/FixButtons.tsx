import { t } from 'i18next';
import { useState, type ReactNode } from 'react';
import type { AuditRule, Finding } from '../../../shared/commands/audit.ts';
import { KeyButton } from '../../common/Keys.tsx';
import { navigate, type Route } from '../../common/session.ts';
import { useShortcuts } from '../../common/shortcuts.ts';
import { RelinkDialog } from '../../relink/RelinkDialog.tsx';

/** Editing and withdrawing are on the Items screen, to which every finding leads. These rules also get a button for a fix of their own. */
const OTHER_FIX: Partial<Record<AuditRule, 'adjudicate' | 'relink' | 'repeats'>> = {
  'reference-missing': 'adjudicate',
  'reference-leak': 'adjudicate',
  'informed-labels': 'adjudicate',
  'fewer-labels': 'adjudicate',
  'duplicate-item': 'repeats',
  'media-missing': 'relink',
};

interface FixButtonsProps {
  finding: Finding;
  position: number;
  onRelinked: () => void;
}

export function FixButtons({
  finding: { rule, items, whole },
  position,
  onRelinked,
}: FixButtonsProps): ReactNode {
  const [relinking, setRelinking] = useState(false);
  const detour = (route: Route): void => navigate(route, { screen: 'release', rule, finding: position });
  const show = (ids: string[]): void =>
    detour({ screen: 'items', only: { title: () => t(`audit.rules.${rule}.title`), ids, whole } });
  const fixes = {
    adjudicate: () => detour({ screen: 'adjudicate', id: items[0] }),
    relink: () => setRelinking(true),
    repeats: () => show(items.slice(1)),
  };
  const other = OTHER_FIX[rule];
  const open = items.length > 0 && (() => show(items));
  useShortcuts({ Enter: open, f: other && fixes[other] });
  return (
    <>
      {open && (
        <KeyButton size="xs" shortcut={t('common.keys.enter')} onClick={open}>
          {t('audit.actions.items')}
        </KeyButton>
      )}
      {other && (
        <KeyButton size="xs" variant="default" shortcut="F" onClick={fixes[other]}>
          {t(`audit.actions.${other}`)}
        </KeyButton>
      )}
      {other === 'relink' && (
        <RelinkDialog
          opened={relinking}
          // Auditing while the dialog is open could take its finding away, and the dialog with it.
          onClose={() => {
            setRelinking(false);
            onRelinked();
          }}
        />
      )}
    </>
  );
}
