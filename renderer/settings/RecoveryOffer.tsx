import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../shared/problem.ts';
import { call } from '../common/api.ts';
import { dateAndTime } from '../common/format.ts';
import { KeyButton } from '../common/Keys.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { enterSession } from '../common/session.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';

function Offer({ folder }: { folder: string }): ReactNode {
  const { t } = useTranslation();
  const { data: backup } = useCommand('backups.offer', { folder });
  const { run, busy, problem } = useAction();
  const recover = (): void => run(async () => enterSession(await call('backups.recover', { folder })));
  useShortcuts({ r: backup ? recover : undefined });
  if (!backup) return null;
  return (
    <>
      <Group wrap="nowrap">
        <Text size="sm" flex={1}>
          {t('settings.offer', { time: dateAndTime(backup.madeAt) })}
        </Text>
        <KeyButton shortcut="R" onClick={recover} loading={busy}>
          {t('settings.recover')}
        </KeyButton>
      </Group>
      <ProblemAlert problem={problem} />
    </>
  );
}

/** Offers the newest intact backup of a project that did not open because it is damaged. */
export function RecoveryOffer({ problem }: { problem: Message | null }): ReactNode {
  const folder = problem?.code === 'project.damaged' && problem.params.folder;
  return typeof folder === 'string' && <Offer key={folder} folder={folder} />;
}
