import './transcript.css';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TranscriptSummary } from '../../../shared/commands/transcripts.ts';
import { dateAndTime } from '../../common/format.ts';

export const fileName = (file: string): string => file.split(/[\\/]/).at(-1) ?? file;

/** Where a track came from, and how much it was edited since. */
export function Origin({ track }: { track: NonNullable<TranscriptSummary['tracks']['turns']> }): ReactNode {
  const { t } = useTranslation();
  const { origin, edits } = track;
  return (
    <Text component="span" size="xs" c="dimmed" className="origin">
      <span title={origin ? `${origin.file}\n${dateAndTime(origin.attachedAt)}` : undefined}>
        {origin ? t('transcript.origin.file', { name: fileName(origin.file) }) : t('transcript.origin.none')}
      </span>
      {edits > 0 && <span>{t('transcript.origin.edits', { count: edits })}</span>}
    </Text>
  );
}
