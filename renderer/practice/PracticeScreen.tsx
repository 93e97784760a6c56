import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isFullMatch, type Feedback } from '../../shared/commands/practice.ts';
import { KeyButton } from '../common/Keys.tsx';
import { Page } from '../common/Page.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { navigate } from '../common/session.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { useCommand } from '../common/queries.ts';
import { WaitingForJob } from '../common/WaitingForJob.tsx';
import { GuidelinesButton } from '../guidelines/GuidelinesButton.tsx';
import { Exercise } from './Exercise.tsx';
import { FeedbackTable } from './FeedbackTable.tsx';

const leave = (): void => navigate({ screen: 'annotate' });

function Summary({ answered }: { answered: Feedback[] }): ReactNode {
  const { t } = useTranslation();
  useShortcuts({ Enter: leave });
  return (
    <Stack gap="sm" maw={900}>
      <Group justify="space-between">
        <div>
          <Text size="lg" fw={600}>
            {t('practice.score', { matched: answered.filter(isFullMatch).length, count: answered.length })}
          </Text>
          <Text size="sm" c="dimmed">
            {t('practice.notCounted')}
          </Text>
        </div>
        <KeyButton shortcut={t('common.keys.enter')} onClick={leave}>
          {t('practice.startLabelling')}
        </KeyButton>
      </Group>
      <FeedbackTable answered={answered} withIds />
    </Stack>
  );
}

export function PracticeScreen(): ReactNode {
  const { t } = useTranslation();
  const { data: round, problem, refetch } = useCommand('practice.round', { showing: true }, { once: true });
  const actions = (
    <>
      {round?.next && (
        <>
          <Text size="sm" className="numeric">
            {t('practice.position', {
              number: round.answered.length + 1,
              total: round.answered.length + round.waiting,
            })}
          </Text>
          <Button size="xs" variant="default" onClick={leave}>
            {t('practice.later')}
          </Button>
        </>
      )}
      <GuidelinesButton />
    </>
  );
  return (
    <Page title={t('practice.title')} actions={actions} fill={Boolean(round?.next)}>
      <ProblemAlert problem={problem} />
      <WaitingForJob when={!round && !problem} />
      {round?.next && <Exercise key={round.next.id} item={round.next} onNext={() => void refetch()} />}
      {round && !round.next && <Summary answered={round.answered} />}
    </Page>
  );
}
