import { Group, Paper, Progress, SimpleGrid, Table, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { VISIBILITIES } from '../../shared/labels.ts';
import {
  COMPOSITION_ASPECTS,
  type Breakdown,
  type CompositionAspect,
} from '../../shared/release/composition.ts';
import { languageName } from '../common/format.ts';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useCommand } from '../common/queries.ts';

function Chart({ aspect, breakdown }: { aspect: CompositionAspect; breakdown: Breakdown }): ReactNode {
  const { t } = useTranslation();
  const { total, values } = breakdown;

  function nameOf(value: string): string {
    if (aspect === 'intervene') return value === 'yes' ? t('terms.yes') : t('terms.no');
    if (aspect === 'language') return languageName(value);
    const visibility = aspect === 'visibility' && VISIBILITIES.find((one) => one === value);
    return visibility ? t(`terms.visibility.${visibility}`) : value;
  }
  const bars = [
    ...values.map(({ value, count }) => ({ name: nameOf(value), count, isRest: false })),
    ...(['others', 'unknown'] as const)
      .filter((rest) => breakdown[rest] > 0)
      .map((rest) => ({ name: t(`release.makeUp.${rest}`), count: breakdown[rest], isRest: true })),
  ];
  const title = t(`release.makeUp.${aspect}`);
  return (
    <Paper withBorder p="sm">
      <Group justify="space-between" mb={6} wrap="nowrap">
        <Title order={2} size="h6">
          {title}
        </Title>
        <Text size="xs" c="dimmed">
          {t('items.count', { count: total })}
        </Text>
      </Group>
      {total === 0 ? (
        <Text size="sm" c="dimmed">
          {t('release.makeUp.none')}
        </Text>
      ) : (
        <Table
          aria-label={title}
          layout="fixed"
          withRowBorders={false}
          horizontalSpacing={0}
          verticalSpacing={3}
          className="numeric"
        >
          <Table.Tbody>
            {bars.map(({ name, count, isRest }, index) => (
              <Table.Tr key={index}>
                <Table.Th scope="row" w={aspect === 'source' ? '50%' : '36%'} pr="xs">
                  <Text size="sm" truncate title={name} c={isRest ? 'dimmed' : undefined}>
                    {name}
                  </Text>
                </Table.Th>
                <Table.Td aria-hidden>
                  <Progress
                    size="lg"
                    radius="xs"
                    value={(100 * count) / total}
                    color={isRest ? 'gray.6' : 'indigo.5'}
                  />
                </Table.Td>
                <Table.Td w={16 + 8 * String(total).length} ta="right">
                  {count}
                </Table.Td>
                <Table.Td w={44} ta="right" c="dimmed" fz="xs">
                  {t('release.makeUp.share', { share: count / total })}
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
    </Paper>
  );
}

export function CompositionTab(): ReactNode {
  const { t } = useTranslation();
  const { data, problem } = useCommand('release.makeUp', undefined);
  return (
    <>
      <ProblemAlert problem={problem} />
      <Text size="sm" c="dimmed">
        {t('release.makeUp.about')}
      </Text>
      <SimpleGrid cols={3} spacing="sm">
        {data &&
          COMPOSITION_ASPECTS.map((aspect) => (
            <Chart key={aspect} aspect={aspect} breakdown={data[aspect]} />
          ))}
      </SimpleGrid>
    </>
  );
}
