import { Badge, Checkbox, Table, Text } from '@mantine/core';
import { Check, CircleAlert, Clock, Ear, Sparkles, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceListening } from '../../../shared/commands/listening.ts';
import type { DescribedSource, Preparation, SourceRow } from '../../../shared/commands/sources.ts';
import { formatMinutesSeconds } from '../../../shared/time.ts';
import { languageName } from '../../common/format.ts';
import type { ListProps } from '../../common/use-virtual-list.ts';
import { VirtualTable } from '../../common/VirtualTable.tsx';
import { useIsLead } from '../../common/session.ts';
import { PROVENANCE_FIELDS } from './ProvenanceFields.tsx';

const COLOURS: Record<Preparation['status'], string> = {
  ready: 'teal',
  queued: 'blue',
  preparing: 'blue',
  unprepared: 'gray',
  failed: 'red',
  missing: 'orange',
  removed: 'gray',
};
const WIDTHS = { origin: 140, licence: 100, language: 96, length: 76, items: 62, text: 144, status: 184 };
/** A small window leaves these columns out, so that the name can be read. */
const SHOWN_FROM: Record<string, string> = { origin: 'md', licence: 'md' };

function Status({ status, progress }: Preparation): ReactNode {
  const { t } = useTranslation();
  const step = progress?.step === 'converting' ? 'converting' : 'listening';
  return (
    <Badge variant="light" display="flex" color={COLOURS[status]} tt="none" fw={600}>
      {progress
        ? t(`videos.statuses.${step}`, { percent: Math.floor((100 * progress.done) / progress.total) })
        : t(`videos.statuses.${status}`)}
    </Badge>
  );
}

const LISTENING: Record<NonNullable<SourceListening['state']>, [colour: string, icon: LucideIcon]> = {
  waiting: ['gray', Clock],
  listening: ['blue', Ear],
  failed: ['red', CircleAlert],
  heard: ['violet', Sparkles],
  accepted: ['teal', Check],
};

function TextCell({ row }: { row: SourceRow }): ReactNode {
  const { t } = useTranslation();
  const { state } = row.listening;
  const track = trackOf(row);
  const tracks = track ? t(`videos.tracks.${track}`) : undefined;
  if (!state)
    return (
      <Text size="sm" truncate>
        {tracks}
      </Text>
    );
  const [colour, Icon] = LISTENING[state];
  return (
    <Badge
      variant="light"
      display="flex"
      color={colour}
      tt="none"
      fw={600}
      leftSection={<Icon size={12} />}
      title={tracks}
    >
      {t(`listening.states.${state}`)}
    </Badge>
  );
}

function trackOf({ hasTranscript, hasTurns }: SourceRow): 'both' | 'transcript' | 'turns' | null {
  if (hasTranscript) return hasTurns ? 'both' : 'transcript';
  return hasTurns ? 'turns' : null;
}

interface VideoTableProps extends ListProps<SourceRow> {
  marked: ReadonlyMap<number, DescribedSource>;
  onToggle: (rows: SourceRow[]) => void;
  onToggleAll: () => void;
  onOpen: (row: SourceRow) => void;
}

export function VideoTable({ marked, onToggle, onToggleAll, onOpen, ...list }: VideoTableProps): ReactNode {
  const { t } = useTranslation();
  const isLead = useIsLead();
  const box = (label: string, some: SourceRow[], toggle = () => onToggle(some)): ReactNode => (
    <Checkbox
      size="xs"
      aria-label={label}
      tabIndex={-1}
      checked={some.every(({ key }) => marked.has(key))}
      onChange={(event) => {
        event.currentTarget.blur();
        toggle();
      }}
      onDoubleClick={(event) => event.stopPropagation()}
    />
  );
  return (
    <VirtualTable
      {...list}
      label={t('shell.screens.author')}
      minWidth={900}
      isDimmed={({ status }) => status === 'removed'}
      onOpen={onOpen}
      headings={
        <>
          {isLead && <Table.Th w={34}>{box(t('editing.selectAll'), list.rows, onToggleAll)}</Table.Th>}
          <Table.Th>{t('videos.name')}</Table.Th>
          {Object.entries(WIDTHS).map(([column, width]) => (
            <Table.Th key={column} w={width} visibleFrom={SHOWN_FROM[column]}>
              {t(`videos.${column as keyof typeof WIDTHS}`)}
            </Table.Th>
          ))}
        </>
      }
      cellsOf={(row) => (
        <>
          {isLead && <Table.Td>{box(t('videos.mark', { name: row.name }), [row])}</Table.Td>}
          {(['name', ...PROVENANCE_FIELDS] as const).map((field) => (
            <Table.Td key={field} visibleFrom={SHOWN_FROM[field]}>
              <Text size="sm" truncate title={row[field]}>
                {field === 'language' ? languageName(row.language) : row[field]}
              </Text>
            </Table.Td>
          ))}
          <Table.Td>
            {row.durationMs !== null && formatMinutesSeconds(Math.round(row.durationMs / 1000) * 1000)}
          </Table.Td>
          <Table.Td>{row.items}</Table.Td>
          <Table.Td>
            <TextCell row={row} />
          </Table.Td>
          <Table.Td>
            <Status status={row.status} progress={row.progress} />
          </Table.Td>
        </>
      )}
    />
  );
}
