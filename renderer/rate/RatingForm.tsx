import { Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BlindResponse } from '../../shared/commands/rating.ts';
import { JUDGE_SCALE } from '../../shared/evaluation/answers.ts';
import { Choices } from '../common/Choices.tsx';
import { Passage } from '../common/Passage.tsx';

type Score = (typeof JUDGE_SCALE)[number];

interface RatingFormProps {
  shown: BlindResponse;
  onRate: (score: Score) => void;
  /** Shown under the scale. */
  children: ReactNode;
}

/** Scrolls to the end of the context, since the last words before the pause matter most. */
const showEnd = (box: HTMLElement | null): void => void box?.scrollTo({ top: box.scrollHeight });

export function RatingForm({ shown, onRate, children }: RatingFormProps): ReactNode {
  const { t } = useTranslation();
  const steps = JUDGE_SCALE.map((score, index) => ({
    value: String(score),
    key: String(index + 1),
    label: t(`rate.steps.${score}`),
    note: (
      <Text span size="xs" c="dimmed" className="numeric">
        {score}
      </Text>
    ),
  }));
  return (
    <div className="workbench" data-position={shown.position}>
      <Stack gap="md" mih={0} maw={760} style={{ overflowY: 'auto' }}>
        <Paper ref={showEnd} p="sm" mih={72} bg="var(--quiet-background)" style={{ overflowY: 'auto' }}>
          <Passage label={t('rate.context')} size="md" c={shown.context ? undefined : 'dimmed'}>
            {shown.context || t('rate.noContext')}
          </Passage>
        </Paper>
        <Stack gap="md" px="sm">
          <Passage label={t('rate.target')} size="md">
            {shown.target}
          </Passage>
          <Passage label={t('rate.reference')} size="md">
            {shown.reference}
          </Passage>
        </Stack>
        <Paper p="sm" bd="1px solid var(--mantine-primary-color-filled)">
          <Passage label={t('rate.response')} size="lg" fw={500}>
            {shown.response}
          </Passage>
        </Paper>
      </Stack>
      <Stack gap="md" p={3} style={{ overflowY: 'auto' }}>
        <Choices
          question={t('rate.question')}
          aside={
            <Text size="xs" c="dimmed" className="numeric" style={{ whiteSpace: 'nowrap' }}>
              {t('rate.position', { position: shown.position + 1 })}
            </Text>
          }
          choices={steps}
          value={shown.score === null ? null : String(shown.score)}
          onChange={(value) => onRate(Number(value) as Score)}
        />
        {children}
        <Text size="sm" c="dimmed">
          {t('rate.guidance')}
        </Text>
      </Stack>
    </div>
  );
}
