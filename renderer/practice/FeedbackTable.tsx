import { Table } from '@mantine/core';
import { t } from 'i18next';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Feedback } from '../../shared/commands/practice.ts';
import type { ClosedQuestion } from '../../shared/consensus.ts';
import { LETTERS, type BlindItem } from '../../shared/items.ts';
import type { Judgement, SettledAnswer } from '../../shared/labels.ts';
import { describeSpeaker } from '../common/answers.ts';

function describe(question: ClosedQuestion, said: Judgement | SettledAnswer, item: BlindItem): string {
  if (said.kind === 'turn' && item.kind === 'turn') {
    if (question === 'speaker') return describeSpeaker(said.speaker, item.cast);
    return t(said.intervene ? 'terms.yes' : 'terms.no');
  }
  if (said.kind === 'who' && item.kind === 'who') {
    if (question === 'visibility' && said.visibility) return t(`terms.visibility.${said.visibility}`);
    return `${said.answer}. ${item.options[LETTERS.indexOf(said.answer)]}`;
  }
  return t('practice.flagged');
}

/** Each closed question of these items, with the answer given beside the settled one. */
export function FeedbackTable({ answered, withIds }: { answered: Feedback[]; withIds?: boolean }): ReactNode {
  return (
    <Table verticalSpacing={6} horizontalSpacing={6}>
      <Table.Thead>
        <Table.Tr>
          {withIds && <Table.Th>{t('practice.columns.item')}</Table.Th>}
          <Table.Td colSpan={2} />
          <Table.Th>{t('practice.given')}</Table.Th>
          <Table.Th>{t('practice.settled')}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {answered.flatMap(({ item, given, settled, marks }) =>
          marks.map(({ question, matched }, index) => {
            const Mark = matched ? Check : X;
            return (
              <Table.Tr key={`${item.id} ${question}`}>
                {withIds && index === 0 && (
                  <Table.Td rowSpan={marks.length} className="user-text" valign="top">
                    {item.id}
                  </Table.Td>
                )}
                <Table.Td w={28} c={`var(--mantine-color-${matched ? 'teal' : 'red'}-text)`}>
                  <Mark
                    size={16}
                    display="block"
                    role="img"
                    aria-label={t(matched ? 'practice.matches' : 'practice.differs')}
                  />
                </Table.Td>
                <Table.Td c="dimmed" style={{ whiteSpace: 'nowrap' }}>
                  {t(`practice.questions.${question}`)}
                </Table.Td>
                <Table.Td className="user-text">{describe(question, given, item)}</Table.Td>
                <Table.Td className="user-text" fw={matched ? undefined : 600}>
                  {describe(question, settled, item)}
                </Table.Td>
              </Table.Tr>
            );
          }),
        )}
      </Table.Tbody>
    </Table>
  );
}
