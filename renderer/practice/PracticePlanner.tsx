import { Button, Group, NumberInput, Select, Stack, Table, Text, Title } from '@mantine/core';
import { GraduationCap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_PICKED, type PracticePlan } from '../../shared/commands/practice.ts';
import { call } from '../common/api.ts';
import { EmptyState } from '../common/EmptyState.tsx';
import { listOf } from '../common/format.ts';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';

function Head({ columns }: { columns: string[] }): ReactNode {
  return (
    <Table.Thead>
      <Table.Tr>
        {columns.map((column) => (
          <Table.Th key={column}>{column}</Table.Th>
        ))}
      </Table.Tr>
    </Table.Thead>
  );
}

function RoundTables({ plan, onRemove }: { plan: PracticePlan; onRemove: (id: string) => void }): ReactNode {
  const { t } = useTranslation();
  const headings = (
    ...names: ('item' | 'kind' | 'video' | 'status' | 'person' | 'waiting' | 'answered' | 'matched')[]
  ): string[] => names.map((name) => t(`practice.columns.${name}`));
  return (
    <>
      <Table verticalSpacing={4}>
        <Head columns={[...headings('item', 'kind', 'video', 'status'), '']} />
        <Table.Tbody>
          {plan.items.map(({ id, kind, videoName, validated, spoils }) => (
            <Table.Tr key={id}>
              <Table.Td className="user-text">{id}</Table.Td>
              <Table.Td>{t(`terms.kinds.${kind}`)}</Table.Td>
              <Table.Td className="user-text">{videoName}</Table.Td>
              <Table.Td
                c={validated && spoils.length === 0 ? 'dimmed' : 'var(--mantine-color-orange-light-color)'}
              >
                {t(
                  !validated
                    ? 'practice.dropped'
                    : spoils.length > 0
                      ? 'practice.withheld'
                      : 'practice.inRound',
                  {
                    others: listOf(spoils),
                  },
                )}
              </Table.Td>
              <Table.Td ta="right">
                <Button
                  size="compact-xs"
                  variant="subtle"
                  aria-label={t('practice.removeItem', { id })}
                  onClick={() => onRemove(id)}
                >
                  {t('practice.remove')}
                </Button>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Title order={2} size="h5" mt="sm">
        {t('practice.annotators')}
      </Title>
      <Table verticalSpacing={4} className="numeric">
        <Head columns={headings('person', 'waiting', 'answered', 'matched')} />
        <Table.Tbody>
          {plan.people.map(({ name, waiting, answered, matched }) => (
            <Table.Tr key={name}>
              <Table.Td className="user-text">{name}</Table.Td>
              <Table.Td>{waiting}</Table.Td>
              <Table.Td>{answered}</Table.Td>
              <Table.Td>{matched}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </>
  );
}

export function PracticePlanner(): ReactNode {
  const { t } = useTranslation();
  const { data: plan, problem } = useCommand('practice.plan', undefined);
  const [wanted, setWanted] = useState<number | string>(6);
  const [found, setFound] = useState<number | null>(null);
  const action = useAction();
  const count = Math.min(Number(wanted) || 1, MAX_PICKED);

  function change(work: () => Promise<unknown>): void {
    setFound(null);
    action.run(work);
  }
  const pick = (): void =>
    change(() => call('practice.pick', { count }).then((picked) => setFound(picked < count ? picked : null)));

  if (!plan) return <ProblemAlert problem={problem} />;
  return (
    <Stack gap="sm" maw={900}>
      <Text size="sm" c="dimmed">
        {t('practice.planHint')}
      </Text>
      <Group gap="xs">
        <NumberInput
          w={72}
          min={1}
          max={MAX_PICKED}
          allowDecimal={false}
          allowNegative={false}
          aria-label={t('practice.howMany')}
          value={wanted}
          onChange={setWanted}
        />
        <Button onClick={pick}>{t('practice.pick', { count })}</Button>
        <Select
          key={plan.items.length}
          w={280}
          ml="md"
          searchable
          limit={50}
          value={null}
          data={plan.candidates}
          aria-label={t('practice.choose')}
          placeholder={t('practice.choose')}
          nothingFoundMessage={t('practice.noCandidate')}
          onChange={(id) => id !== null && change(() => call('practice.setAside', { id }))}
        />
        <Text size="sm" c="dimmed" role="status">
          {found !== null && t('practice.onlyFound', { count: found })}
        </Text>
      </Group>
      <ProblemAlert problem={action.problem} />
      {plan.items.length > 0 ? (
        <RoundTables plan={plan} onRemove={(id) => change(() => call('practice.remove', { id }))} />
      ) : (
        <EmptyState icon={GraduationCap} title={t('practice.noRound')} hint={t('practice.noRoundHint')} />
      )}
    </Stack>
  );
}
