import { ActionIcon, Badge, Button, Group, Kbd, NavLink, Text } from '@mantine/core';
import { ChevronLeft, ChevronRight, SearchCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  CASE_FILTERS,
  CASES_PER_PAGE,
  type CaseFilter,
  type OpenedCases,
} from '../../shared/commands/cases.ts';
import { EmptyState } from '../common/EmptyState.tsx';
import { numeral } from '../common/format.ts';
import { KeyHints } from '../common/Keys.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useShortcuts } from '../common/shortcuts.ts';
import { useCommand } from '../common/queries.ts';
import { CasePanel } from './CasePanel.tsx';

const reveal = (entry: HTMLElement | null): void => entry?.scrollIntoView({ block: 'nearest' });

export function CaseBrowser({ counts }: Pick<OpenedCases, 'counts'>): ReactNode {
  const { t } = useTranslation();
  const [{ filter, position }, setPlace] = useState({ filter: 'all' as CaseFilter, position: 0 });
  const total = counts[filter];
  const page = Math.floor(position / CASES_PER_PAGE);
  const first = page * CASES_PER_PAGE;
  const { data, problem } = useCommand('cases.page', { filter, page });
  // Opening a case discloses it, so none is taken from the page that is being replaced.
  const entries = data?.filter === filter && data.page === page ? data.entries : [];
  const current = entries[position - first];

  const choose = (chosen: CaseFilter = 'all'): void => setPlace({ filter: chosen, position: 0 });
  const goTo = (wanted: number): void => {
    if (wanted >= 0 && wanted < total) setPlace({ filter, position: wanted });
  };
  const previousPage = (): void => goTo(first - CASES_PER_PAGE);
  const nextPage = (): void => goTo(first + CASES_PER_PAGE);
  useShortcuts({
    f: () => choose(CASE_FILTERS[CASE_FILTERS.indexOf(filter) + 1]),
    ArrowUp: () => goTo(position - 1),
    ArrowDown: () => goTo(position + 1),
    PageUp: previousPage,
    PageDown: nextPage,
  });

  return (
    <>
      <Group gap={6}>
        {CASE_FILTERS.map((name) => (
          <Button
            key={name}
            size="xs"
            title={t(`cases.meanings.${name}`)}
            variant={name === filter ? 'light' : 'default'}
            aria-pressed={name === filter}
            onClick={() => choose(name)}
          >
            {t(`cases.filters.${name}`)}
            <Badge component="span" size="sm" ml={8} px={6} variant="default" className="numeric">
              {numeral(counts[name])}
            </Badge>
          </Button>
        ))}
        <Kbd size="xs">F</Kbd>
      </Group>
      <ProblemAlert problem={problem} />
      {total === 0 ? (
        <EmptyState icon={SearchCheck} title={t('cases.none')} hint={t(`cases.meanings.${filter}`)} />
      ) : (
        <Group flex={1} mih={0} align="stretch" wrap="nowrap" gap="sm">
          <div
            role="group"
            aria-label={t('cases.list')}
            style={{ width: 150, flexShrink: 0, overflowY: 'auto' }}
          >
            {entries.map((entry, index) => (
              <NavLink
                key={entry.id}
                component="button"
                onClick={() => goTo(first + index)}
                active={entry === current}
                ref={entry === current ? reveal : undefined}
                label={entry.itemId}
                title={entry.itemId}
                rightSection={
                  <Text fz={11} c="dimmed">
                    {t(`cases.kinds.${entry.kind}`)}
                  </Text>
                }
                tabIndex={-1}
                noWrap
                bdrs="sm"
                p="3px 8px"
              />
            ))}
          </div>
          {current && <CasePanel key={current.id} id={current.id} />}
        </Group>
      )}
      <Group justify="space-between" wrap="nowrap">
        <KeyHints
          hints={[
            { keys: ['↑', '↓'], label: t('cases.keys.item') },
            { keys: ['PgUp', 'PgDn'], label: t('cases.keys.page') },
            { keys: ['J', 'K'], label: t('cases.keys.scroll') },
            { keys: ['F'], label: t('cases.keys.filter') },
          ]}
        />
        {total > 0 && (
          <Group gap="xs" wrap="nowrap">
            <Text size="sm" className="numeric" role="status">
              {t('cases.position', { position: position + 1, total })}
            </Text>
            <ActionIcon
              variant="default"
              aria-label={t('cases.previousPage')}
              disabled={page === 0}
              onClick={previousPage}
            >
              <ChevronLeft size={16} />
            </ActionIcon>
            <ActionIcon
              variant="default"
              aria-label={t('cases.nextPage')}
              disabled={first + CASES_PER_PAGE >= total}
              onClick={nextPage}
            >
              <ChevronRight size={16} />
            </ActionIcon>
          </Group>
        )}
      </Group>
    </>
  );
}
