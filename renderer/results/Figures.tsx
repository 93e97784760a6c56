import { Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NumberCell } from '../../shared/analysis/table.ts';
import type { Metric } from '../../shared/evaluation/metrics.ts';

interface FigureCellProps {
  cell: NumberCell;
  /** Numbers the notes below the table. */
  notes: string[];
  /** Set on the leaderboard. */
  metric?: Metric;
  children?: ReactNode;
}

export function FigureCell({
  cell: { text, interval, note },
  notes,
  metric,
  children,
}: FigureCellProps): ReactNode {
  const { t } = useTranslation();
  const isUndefined = text === null;
  return (
    <Table.Td ta="right" className="numeric" c={isUndefined ? 'dimmed' : undefined} title={note}>
      <Text
        span
        size={isUndefined ? 'xs' : 'sm'}
        fw={metric && !isUndefined ? 600 : 400}
        data-metric={metric}
      >
        {text ?? (note ? t('results.noFigure') : '–')}
      </Text>
      {note && <sup>&nbsp;{notes.indexOf(note) + 1}</sup>}
      {interval && (
        <Text
          span
          display={metric ? 'block' : 'inline-block'}
          miw={metric ? 0 : 112}
          size="xs"
          c="dimmed"
          textWrap="nowrap"
        >
          [{interval.join(', ')}]
        </Text>
      )}
      {children}
    </Table.Td>
  );
}

export function Footnotes({ notes }: { notes: string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Stack gap={2} px="xs">
      {notes.map((note, index) => (
        <Text key={note} size="xs" c="dimmed">
          <sup>{index + 1}</sup> {note}
        </Text>
      ))}
    </Stack>
  );
}
