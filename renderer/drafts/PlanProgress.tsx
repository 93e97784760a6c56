import './drafts.css';
import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlanCount, PlanProgress } from '../../shared/commands/draft-items.ts';
import { HEAD_COUNTS } from '../../shared/drafting/plan.ts';
import { itemKindSchema } from '../../shared/items.ts';
import { languageName, numeral } from '../common/format.ts';
import { useCommand } from '../common/queries.ts';
import { Warning } from '../common/Warning.tsx';

const KINDS = itemKindSchema.options;

const tally = ({ items, wanted }: PlanCount): string =>
  wanted === null ? numeral(items) : `${numeral(items)} / ${numeral(wanted)}`;

/** The figures stand beside it, so it is only for the eye. */
function Bar({ count: { items, drafts, wanted }, width }: { count: PlanCount; width?: number }): ReactNode {
  if (!wanted) return <span />;
  const made = Math.min(100, (100 * items) / wanted);
  return (
    <Progress.Root w={width} size={width ? 'sm' : 'md'} aria-hidden>
      <Progress.Section value={made} color={items >= wanted ? 'teal' : undefined} withAria={false} />
      <Progress.Section
        value={Math.min(100 - made, (100 * drafts) / wanted)}
        opacity={0.35}
        withAria={false}
      />
    </Progress.Root>
  );
}

/** How far each kind has come, in one line. Without a plan there is nothing to show. */
export function PlanSummary(): ReactNode {
  const { t } = useTranslation();
  const { data: plan } = useCommand('plan.get', undefined);
  const { data: progress } = useCommand('plan.progress', undefined, { enabled: Boolean(plan) });
  if (!plan || !progress) return null;
  return (
    <Group gap="md" wrap="nowrap" role="group" aria-label={t('drafts.progress.title')}>
      {KINDS.filter((kind) => progress.kinds[kind].wanted).map((kind) => (
        <Group key={kind} gap={6} wrap="nowrap">
          <Text size="xs" c="dimmed" className="numeric" textWrap="nowrap">
            {t(`terms.kinds.${kind}`)} {tally(progress.kinds[kind])}
          </Text>
          <Bar count={progress.kinds[kind]} width={40} />
        </Group>
      ))}
    </Group>
  );
}

export function PlanTable({ progress }: { progress: PlanProgress }): ReactNode {
  const { t } = useTranslation();
  const { kinds, answers, offScreen, languages, people, overCap, plan } = progress;
  const groups: Record<'kinds' | 'turn' | 'who' | 'languages' | 'people', [string, PlanCount][]> = {
    kinds: KINDS.map((kind) => [t(`terms.kinds.${kind}`), kinds[kind]]),
    turn: (['yes', 'no'] as const).map((answer) => [t(`terms.${answer}`), answers[answer]]),
    who: [[t('drafts.progress.offScreen'), offScreen]],
    languages: Object.entries(languages).map(([code, count]) => [
      code ? languageName(code) : t('drafts.progress.noLanguage'),
      count,
    ]),
    people: HEAD_COUNTS.map((count) => [count, people[count]]),
  };
  return (
    <Stack gap="xs">
      <table className="plan-table numeric" aria-label={t('drafts.progress.title')}>
        {(Object.keys(groups) as (keyof typeof groups)[]).map((group) => {
          const rows = groups[group].filter(
            ([, { items, drafts, wanted }]) => group === 'kinds' || items + drafts + (wanted ?? 0) > 0,
          );
          return (
            rows.length > 0 && (
              <tbody key={group}>
                <tr>
                  <th scope="rowgroup" colSpan={2}>
                    {t(`drafts.progress.groups.${group}`)}
                  </th>
                  {group === 'kinds' && <th scope="col">{t('drafts.progress.items')}</th>}
                  {group === 'kinds' && <th scope="col">{t('drafts.progress.drafts')}</th>}
                </tr>
                {rows.map(([name, count]) => (
                  <tr key={name}>
                    <th scope="row">{name}</th>
                    <td>
                      <Bar count={count} />
                    </td>
                    <td>{tally(count)}</td>
                    <td>{count.drafts > 0 ? `+${numeral(count.drafts)}` : '–'}</td>
                  </tr>
                ))}
              </tbody>
            )
          );
        })}
      </table>
      {overCap > 0 && (
        <Warning>{t('drafts.progress.overCap', { count: overCap, cap: plan?.perVideo })}</Warning>
      )}
      <Text size="xs" c="dimmed">
        {t('drafts.progress.hint')}
      </Text>
    </Stack>
  );
}
