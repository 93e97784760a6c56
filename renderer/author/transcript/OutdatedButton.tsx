import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KeyButton } from '../../common/Keys.tsx';
import { useShortcuts } from '../../common/shortcuts.ts';
import type { SourceEditor } from '../editor/editor.ts';
import { useOutdated } from './use-outdated.ts';

export function OutdatedButton({ editor }: { editor: SourceEditor }): ReactNode {
  const { t } = useTranslation();
  const count = useOutdated(editor).data?.length ?? 0;
  const open = (): void => editor.open({ name: 'outdated' });
  useShortcuts({ u: count > 0 && open });
  if (count === 0) return null;
  return (
    <KeyButton size="xs" variant="light" color="orange" shortcut="U" onClick={open}>
      {t('transcript.outdated.open', { count })}
    </KeyButton>
  );
}
