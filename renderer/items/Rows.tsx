import { Checkbox, Group, Table, Text } from '@mantine/core';
import { VideoOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemRow } from '../../shared/commands/items.ts';
import { clock } from '../common/format.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { StateBadge } from '../common/StateBadge.tsx';
import type { ListProps } from '../common/use-virtual-list.ts';
import { VirtualTable } from '../common/VirtualTable.tsx';
import type { ItemSelection } from './use-selection.ts';

interface RowsProps extends ListProps<ItemRow> {
  selection: ItemSelection;
  /** Beside the preview, which shows an item's kind, the subject needs that column's room. */
  narrow: boolean;
}

export function Rows({ selection, narrow, ...list }: RowsProps): ReactNode {
  const { t } = useTranslation();
  const current = list.rows[list.position];
  useShortcuts(
    {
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
          <Table.Th w={130}>{t('items.id')}</Table.Th>
          {!narrow && <Table.Th w={80}>{t('items.kind')}</Table.Th>}
          <Table.Th>{t('items.subject')}</Table.Th>
          <Table.Th w={66}>{t('items.length')}</Table.Th>
          <Table.Th w={64}>{t('items.labels')}</Table.Th>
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
          {!narrow && <Table.Td>{t(`terms.kinds.${row.kind}`)}</Table.Td>}
          <Table.Td>
            <Text size="sm" truncate title={row.subject}>
              {row.subject}
            </Text>
          </Table.Td>
          <Table.Td>{clock(row.durationMs)}</Table.Td>
          <Table.Td>{row.labelCount}</Table.Td>
          <Table.Td>
            <StateBadge state={row.state} stranded={row.stranded} />
          </Table.Td>
        </>
      )}
    />
  );
}
