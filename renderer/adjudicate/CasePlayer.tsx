import { Group, Stack, Text } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemReview, RevealedClip } from '../../shared/commands/adjudication.ts';
import { call } from '../common/api.ts';
import { CancelButton } from '../common/DialogButtons.tsx';
import { KeyButton } from '../common/Keys.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useShortcuts } from '../common/shortcuts.ts';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';
import { Dialog } from '../items/Dialog.tsx';
import { Player } from '../player/Player.tsx';
import { StrandingDialog } from '../repair/StrandingDialog.tsx';

interface RevealDialogProps {
  id: string;
  onConfirm: () => void;
  onClose: () => void;
}

function RevealDialog({ id, onConfirm, onClose }: RevealDialogProps): ReactNode {
  const { t } = useTranslation();
  const { data: warning, problem } = useCommand('adjudicate.revealWarning', { id });
  const [confirmed, setConfirmed] = useState(false);
  // If Enter comes before the warning has loaded, the reveal waits, and goes ahead only if it strands no item.
  useEffect(() => {
    if (confirmed && warning === null) onConfirm();
  }, [confirmed, warning, onConfirm]);

  const caution = <Text size="sm">{t('adjudicate.reveal.warning')}</Text>;
  if (warning)
    return (
      <StrandingDialog act="reveal" warning={warning} onConfirm={onConfirm} onClose={onClose}>
        {caution}
      </StrandingDialog>
    );
  return (
    <Dialog onClose={onClose} title={t('adjudicate.reveal.title')}>
      <Stack gap="sm">
        {caution}
        <ProblemAlert problem={problem} />
        <Group justify="flex-end">
          <CancelButton onClick={onClose} />
          <KeyButton shortcut={t('common.keys.enter')} data-autofocus onClick={() => setConfirmed(true)}>
            {t('adjudicate.reveal.confirm')}
          </KeyButton>
        </Group>
      </Stack>
    </Dialog>
  );
}

interface CasePlayerProps {
  current: ItemReview;
  showsId: boolean;
  children: ReactNode;
}

/** The prefix or, after a reveal, what came next. `children` sit beside the button that switches. */
export function CasePlayer({ current, showsId, children }: CasePlayerProps): ReactNode {
  const { t } = useTranslation();
  const { id } = current.item;
  const [view, setView] = useState<'prefix' | 'asking' | 'next'>('prefix');
  const [next, setNext] = useState<RevealedClip | null>(null);
  const { run, busy, problem } = useAction();
  const shown = view === 'next' ? next : null;
  const caption = [showsId && id, (next || current.revealed) && t('adjudicate.reveal.done')]
    .filter(Boolean)
    .join(' · ');

  function reveal(): void {
    setView('next');
    if (!next) run(() => call('adjudicate.reveal', { id }).then(setNext));
  }

  function toggle(): void {
    if (shown) setView('prefix');
    else if (next || current.revealed) reveal();
    else setView('asking');
  }
  useShortcuts({ v: toggle });

  return (
    <Stack gap={6} flex={1} mih={0} className={shown ? 'revealed' : undefined}>
      <Group gap={6} justify="flex-end">
        <Text size="xs" fw={600} flex={1} truncate c={shown ? undefined : 'dimmed'}>
          {shown ? t('adjudicate.reveal.showing') : caption}
        </Text>
        <KeyButton size="xs" variant="default" shortcut="V" loading={busy} onClick={toggle}>
          {t(shown ? 'adjudicate.reveal.back' : 'adjudicate.reveal.open')}
        </KeyButton>
        {children}
      </Group>
      <ProblemAlert problem={problem} />
      {shown ? (
        <Player
          key="next"
          item={{ id, durationMs: shown.durationMs }}
          command="items.clip"
          granted={shown.clip}
          pauseMs={shown.pauseMs}
          autoplay
        />
      ) : (
        <Player key="prefix" item={current.item} command="items.clip" autoplay={!next} />
      )}
      {view === 'asking' && <RevealDialog id={id} onConfirm={reveal} onClose={() => setView('prefix')} />}
    </Stack>
  );
}
