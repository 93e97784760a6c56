import { Group, Progress, Text } from '@mantine/core';
import { CircleCheckBig, Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RatingView } from '../../shared/commands/rating.ts';
import { call } from '../common/api.ts';
import { EmptyState } from '../common/EmptyState.tsx';
import { runOn } from '../common/format.ts';
import { KeyButton } from '../common/Keys.tsx';
import { Page } from '../common/Page.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useShortcuts } from '../common/shortcuts.ts';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';
import { RatingForm } from './RatingForm.tsx';

export function RateScreen(): ReactNode {
  const { t } = useTranslation();
  const opened = useCommand('rating.open', undefined);
  const [latest, setLatest] = useState<{ view: RatingView; savedAt?: number } | null>(null);
  const action = useAction();
  const view = latest?.view ?? opened.data;
  const { total = 0, rated = 0, leftOut = 0, current = null } = view ?? {};

  const take = (ask: () => Promise<RatingView>, savedAt?: number): void =>
    action.run(async () => setLatest({ view: await ask(), savedAt }));
  const show = (position: number | null): void => take(() => call('rating.show', { position }));
  const position = current?.position ?? total;
  // Saving passes over responses that are rated already, and Back must still return to the one just rated.
  const previous = latest?.savedAt ?? position - 1;
  const back = previous >= 0 && (() => show(previous));
  const forward = current && (() => show(position + 1));
  useShortcuts({ ArrowLeft: back, ArrowRight: forward ?? false, u: current ? () => show(null) : false });

  const progressLabel = t('rate.progress', { rated, total });
  const progress = total > 0 && (
    <>
      <Text size="sm" c="dimmed" role="status">
        {latest?.savedAt !== undefined && !action.busy && !action.problem && t('common.saved')}
      </Text>
      <Text size="sm" className="numeric">
        {progressLabel}
      </Text>
      <Progress w={160} aria-label={progressLabel} value={(100 * rated) / total} />
    </>
  );
  return (
    <Page title={t('shell.screens.rate')} actions={progress} fill>
      <ProblemAlert problem={opened.problem ?? action.problem} />
      {view && total === 0 && (
        <EmptyState icon={Star} title={t('rate.emptyTitle')} hint={t('rate.emptyHint')} />
      )}
      {back && !current && (
        <EmptyState icon={CircleCheckBig} title={t('rate.doneTitle')} hint={t('rate.doneHint')}>
          <KeyButton variant="default" shortcut="←" onClick={back}>
            {t('rate.review')}
          </KeyButton>
        </EmptyState>
      )}
      {current && (
        <RatingForm
          key={current.token}
          shown={current}
          onRate={(score) => take(() => call('rating.save', { token: current.token, score }), position)}
        >
          <Group gap="xs">
            <KeyButton
              size="xs"
              variant="default"
              shortcut="←"
              disabled={!back}
              onClick={() => show(previous)}
            >
              {t('rate.previous')}
            </KeyButton>
            <KeyButton size="xs" variant="default" shortcut="→" onClick={() => show(position + 1)}>
              {t(current.score === null ? 'rate.next' : 'rate.forward')}
            </KeyButton>
            <KeyButton
              size="xs"
              variant="default"
              shortcut="U"
              disabled={rated === total}
              onClick={() => show(null)}
            >
              {t('rate.firstUnrated')}
            </KeyButton>
          </Group>
        </RatingForm>
      )}
      <Text size="xs" c="dimmed">
        {runOn([current && t('rate.blind'), leftOut > 0 && t('rate.leftOut', { count: leftOut })])}
      </Text>
    </Page>
  );
}
