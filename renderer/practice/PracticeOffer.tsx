import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KeyButton } from '../common/Keys.tsx';
import { navigate } from '../common/session.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { useCommand } from '../common/queries.ts';

const practise = (): void => navigate({ screen: 'practice' });

/** Leads to the practice round while items wait in it, and to its summary afterwards. */
export function PracticeOffer(): ReactNode {
  const { t } = useTranslation();
  const { data: round } = useCommand('practice.round', undefined);
  const offered = round !== undefined && round.waiting + round.answered.length > 0;
  useShortcuts({ p: offered && practise });
  if (!offered) return null;
  return (
    <KeyButton shortcut="P" size="xs" variant={round.next ? 'filled' : 'default'} onClick={practise}>
      {round.next ? t('practice.offer', { count: round.waiting }) : t('practice.summary')}
    </KeyButton>
  );
}
