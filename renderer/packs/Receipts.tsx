import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Receipt } from '../../shared/commands/merge.ts';
import { dateAndTime, listOf } from '../common/format.ts';

/** Enough item ids to fill the three lines that are shown. */
const MAX_NAMED = 200;

const NOTES = ['outdated', 'forked', 'stale', 'informed', 'unplaced', 'mismatched', 'unverified'] as const;

function ReceiptNotes({ receipt }: { receipt: Receipt }): ReactNode {
  const { t } = useTranslation();
  const explained = new Set([...receipt.mismatched, ...receipt.unverified]);
  const ids = { ...receipt, unplaced: receipt.unplaced.filter((id) => !explained.has(id)) };
  return NOTES.filter((note) => ids[note].length > 0).map((note) => (
    <Text key={note} component="div" size="xs" mt={6}>
      {t(`merge.notes.${note}`)}{' '}
      <Text size="xs" fw={600} lineClamp={3}>
        {listOf(ids[note].slice(0, MAX_NAMED))}
      </Text>
    </Text>
  ));
}

export function Receipts({ receipts, dated = false }: { receipts: Receipt[]; dated?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <Table className="numeric">
      <Table.Thead>
        <Table.Tr>
          {dated && <Table.Th w={190}>{t('merge.when')}</Table.Th>}
          <Table.Th>{t('merge.from')}</Table.Th>
          <Table.Th ta="right" w={64}>
            {t('merge.added')}
          </Table.Th>
          <Table.Th ta="right" w={72}>
            {t('merge.known')}
          </Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {receipts.map((receipt, index) => (
          <Table.Tr key={index} style={{ verticalAlign: 'top' }}>
            {dated && <Table.Td>{dateAndTime(receipt.mergedAt)}</Table.Td>}
            <Table.Td className="user-text">
              {receipt.name}{' '}
              <Text span size="xs" c="dimmed">
                {receipt.file}
              </Text>
              <ReceiptNotes receipt={receipt} />
            </Table.Td>
            <Table.Td ta="right">{receipt.added}</Table.Td>
            <Table.Td ta="right">{receipt.known}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
