import { Checkbox, Group, Table, Text, UnstyledButton } from '@mantine/core';
import { ArrowDown, ArrowUp, ChevronsUpDown, EyeOff, VideoOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SORTED_COLUMNS, type ItemRow, type ItemSort } from '../../shared/commands/items.ts';
import { LETTERS } from '../../shared/items.ts';
import { sourceClock } from '../author/source-clock.ts';
import { clock } from '../common/format.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { StateBadge } from '../common/StateBadge.tsx';
import type { ListProps } from '../common/use-virtual-list.ts';
import { VirtualTable } from '../common/VirtualTable.tsx';
import type { ItemSelection } from './use-selection.ts';

interface RowsProps extends ListProps<ItemRow> {
  selection: ItemSelection;
  /** Beside the preview, which shows an item's video and answer, the subject needs those columns' room. */
  narrow: boolean;
  sort: ItemSort;
  onSort: (sort: ItemSort) => void;
}

type SortedColumn = (typeof SORTED_COLUMNS)[number];

/** A small window leaves these columns out. */
const SHOWN_FROM: Partial<Record<SortedColumn, string>> = { video: 'sm', author: 'lg' };

/** Ascending, descending, and then as the items were added. */
function nextSort(sort: ItemSort, by: SortedColumn): ItemSort {
  if (sort?.by !== by) return { by, descending: false };
  return sort.descending ? null : { by, descending: true };
}

function SortedHeading({
  by,
  width,
  sort,
  onSort,
}: Pick<RowsProps, 'sort' | 'onSort'> & { by: SortedColumn; width: number }): ReactNode {
  const { t } = useTranslation();
  const direction = sort?.by === by ? (sort.descending ? 'descending' : 'ascending') : undefined;
  const Arrow = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown }[direction ?? 'none'];
  return (
    <Table.Th w={width} visibleFrom={SHOWN_FROM[by]} aria-sort={direction}>
      <UnstyledButton
        fz="sm"
        fw={700}
        aria-keyshortcuts={String(SORTED_COLUMNS.indexOf(by) + 1)}
        style={{ whiteSpace: 'nowrap' }}
        onClick={() => onSort(nextSort(sort, by))}
      >
        {t(`items.${by}`)} <Arrow size={12} opacity={direction ? 1 : 0.45} />
      </UnstyledButton>
    </Table.Th>
  );
}

/** Who items all ask much the same, so one is known by its right option, or else by all four. */
function Subject({ row: { subject, options, answer } }: { row: ItemRow }): ReactNode {
  const right = options?.[LETTERS.findIndex((letter) => letter === answer)];
  const lettered = options?.map((option, place) => `${LETTERS[place]}. ${option}`) ?? [];
  return (
    <Text size="xs" lh={1.25} lineClamp={2} title={[subject, ...lettered].join('\n')}>
      {right ?? options?.join(' · ') ?? subject}
    </Text>
  );
}

function Answer({ row: { isUnread, answer } }: { row: ItemRow }): ReactNode {
  const { t } = useTranslation();
  if (!isUnread) return answer === 'yes' || answer === 'no' ? t(`terms.${answer}`) : answer;
  return (
    <Text span c="dimmed" display="flex" role="img" title={t('items.answers.hidden')}>
      <EyeOff size={14} />
    </Text>
  );
}

export function Rows({ selection, narrow, sort, onSort, ...list }: RowsProps): ReactNode {
  const { t } = useTranslation();
  const current = list.rows[list.position];
  useShortcuts(
    {
      ...Object.fromEntries(SORTED_COLUMNS.map((by, place) => [place + 1, () => onSort(nextSort(sort, by))])),
      x: current && (() => selection.toggle(current.id)),
      'shift+x': current && (() => selection.extendTo(current.id)),
    },
    { 'shift+x': t('items.keys.extend') },
  );
  return (
    <VirtualTable
      {...list}
      label={t('shell.screens.items')}
      onShiftClick={({ id }) => selection.extendTo(id, current?.id)}
      headings={
        <>
          <Table.Th w={30}>
            <Checkbox
              size="xs"
              aria-label={t('editing.selectAll')}
              tabIndex={-1}
              checked={selection.isAll}
              indeterminate={selection.count > 0 && !selection.isAll}
              onChange={selection.toggleAll}
            />
          </Table.Th>
          <Table.Th w={narrow ? 96 : 130}>{t('items.id')}</Table.Th>
          <Table.Th>{t('items.subject')}</Table.Th>
          {!narrow && <SortedHeading by="video" width={200} sort={sort} onSort={onSort} />}
          {!narrow && <SortedHeading by="answer" width={86} sort={sort} onSort={onSort} />}
          {!narrow && <SortedHeading by="author" width={86} sort={sort} onSort={onSort} />}
          <Table.Th w={66} visibleFrom="lg">
            {t('items.length')}
          </Table.Th>
          <Table.Th w={64} visibleFrom="md">
            {t('items.labels')}
          </Table.Th>
          <Table.Th w={150}>{t('items.state')}</Table.Th>
        </>
      }
      cellsOf={(row) => (
        <>
          {/* Selecting opens no preview, which would show the proposal. */}
          <Table.Td
            onClick={(event) => {
              if (event.shiftKey) return;
              event.stopPropagation();
              selection.toggle(row.id);
            }}
          >
            <Checkbox
              size="xs"
              aria-label={t('editing.select', { id: row.id })}
              checked={selection.has(row.id)}
              readOnly
            />
          </Table.Td>
          <Table.Td>
            <Group gap={4} wrap="nowrap">
              <Text size="sm" truncate title={row.id}>
                {row.id}
              </Text>
              {row.videoMissing && (
                <VideoOff
                  size={14}
                  color="var(--mantine-color-orange-7)"
                  aria-label={t('items.videoMissing')}
                  style={{ flexShrink: 0 }}
                />
              )}
            </Group>
          </Table.Td>
          <Table.Td>
            <Group gap={6} wrap="nowrap">
              <Text size="xs" c="dimmed" miw={26} visibleFrom="md" style={{ flexShrink: 0 }}>
                {t(`terms.kinds.${row.kind}`)}
              </Text>
              <Subject row={row} />
            </Group>
          </Table.Td>
          {!narrow && (
            <Table.Td visibleFrom={SHOWN_FROM.video}>
              <Group gap={6} wrap="nowrap" justify="space-between">
                <Text size="sm" truncate title={row.videoName}>
                  {row.videoName}
                </Text>
                <Text size="xs" c="dimmed" flex="none" title={t('items.pauseInVideo')}>
                  {sourceClock(row.pauseMs, 1)}
                </Text>
              </Group>
            </Table.Td>
          )}
          {!narrow && (
            <Table.Td>
              <Answer row={row} />
            </Table.Td>
          )}
          {!narrow && (
            <Table.Td visibleFrom={SHOWN_FROM.author}>
              <Text
                size="sm"
                truncate
                c={row.author === null ? 'dimmed' : undefined}
                title={row.author ?? undefined}
              >
                {row.author ?? t('items.imported')}
              </Text>
            </Table.Td>
          )}
          <Table.Td visibleFrom="lg">{clock(row.durationMs)}</Table.Td>
          <Table.Td visibleFrom="md">{row.labelCount}</Table.Td>
          <Table.Td>
            <StateBadge state={row.state} stranded={row.stranded} />
          </Table.Td>
        </>
      )}
    />
  );
}
