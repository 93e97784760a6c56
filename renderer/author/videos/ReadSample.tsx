import { Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TranscriptPreview } from '../../../shared/commands/transcripts.ts';
import { listOf } from '../../common/format.ts';
import { MessageText } from '../../common/ProblemAlert.tsx';
import { Warning } from '../../common/Warning.tsx';
import { sourceClock } from '../source-clock.ts';

/** What a file would give: its counts, the reader's notes and the first cues. */
export function ReadSample({ preview }: { preview: TranscriptPreview }): ReactNode {
  const { t } = useTranslation();
  const { track, segments, voices, notes, sample } = preview;
  const speakers =
    voices.length > 0
      ? t('videos.attaching.voices', { count: voices.length, names: listOf(voices) })
      : t('videos.attaching.noVoices');
  return (
    <Stack gap={6}>
      <Text size="sm" fw={500} role="status" truncate title={speakers}>
        {t(`videos.attaching.counts.${track}`, { count: segments })} · {speakers}
      </Text>
      {notes.map((note, index) => (
        <Warning key={index}>
          <MessageText message={note} />
        </Warning>
      ))}
      <section className="read-sample" tabIndex={0} aria-label={t('videos.attaching.read')}>
        <Table fz="xs" verticalSpacing={3}>
          <Table.Tbody>
            {sample.map(({ startMs, endMs, voice, text }, index) => (
              <Table.Tr key={index}>
                <Table.Td w={1} c="dimmed" className="numeric" style={{ whiteSpace: 'nowrap' }}>
                  {sourceClock(startMs, 1)}–{sourceClock(endMs, 1)}
                </Table.Td>
                {voices.length > 0 && (
                  <Table.Td w={130} fw={600} className="user-text">
                    {voice}
                  </Table.Td>
                )}
                <Table.Td className="user-text">{text}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </section>
    </Stack>
  );
}
