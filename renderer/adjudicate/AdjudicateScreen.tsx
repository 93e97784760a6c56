import { Badge, Button, Group, Kbd, Text } from '@mantine/core';
import { CircleCheckBig } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ALL_QUEUES, QUEUES, type Queue } from '../../shared/commands/adjudication.ts';
import type { EditEffect } from '../../shared/commands/authoring.ts';
import { call } from '../common/api.ts';
import { EmptyState } from '../common/EmptyState.tsx';
import { KeyButton, KeyHints } from '../common/Keys.tsx';
import { Page } from '../common/Page.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useSession } from '../common/session.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { useAction } from '../common/use-action.ts';
import { usePagedCommand } from '../common/queries.ts';
import { GuidelinesButton } from '../guidelines/GuidelinesButton.tsx';
import { CaseView } from './CaseView.tsx';
import { QueueList } from './QueueList.tsx';
import type { LastAction } from './rulings.ts';

export function AdjudicateScreen(): ReactNode {
  const { t } = useTranslation();
  const route = useSession((state) => (state.route.screen === 'adjudicate' ? state.route : null));
  const [chosenQueue, setChosenQueue] = useState(route?.queue ?? null);
  const [chosenId, setChosenId] = useState(route?.id ?? null);
  const [lastAction, setLastAction] = useState<LastAction | null>(null);
  const [undone, setUndone] = useState(0);
  const {
    data: page,
    problem,
    paging,
    isPrevious,
    refetch,
  } = usePagedCommand('adjudicate.queue', { queue: chosenQueue });
  const undoing = useAction();

  // The loaded page of the queue may still list the item that was just ruled on.
  const goneId = lastAction?.what === 'edited' ? null : lastAction?.id;
  const entries = (page?.entries ?? []).filter(({ id }) => id !== goneId);
  const total = page ? page.counts[page.queue] - page.entries.length + entries.length : 0;
  const currentId = chosenId ?? (paging.offset === 0 ? entries[0]?.id : undefined);
  // The queue follows other people's work, which must not replace the open item.
  if (chosenId === null && currentId && !isPrevious) setChosenId(currentId);
  const position = entries.findIndex(({ id }) => id === currentId);

  function showQueue(queue: Queue | undefined): void {
    setChosenQueue(queue ?? QUEUES[0]);
    setChosenId(null);
  }

  function moveOn(ruled: LastAction): void {
    const next = entries[position + 1] ?? entries[position - 1];
    setLastAction(ruled);
    setChosenId(next?.id ?? null);
    if (!next) setChosenQueue(null);
    // At once, because only the latest ruling is filtered out of an outdated page.
    void refetch();
  }

  /** A new revision has no labels to rule on. After any other edit the case stays open. */
  function followEdit(id: string, { items, revised }: EditEffect): void {
    const queue = page?.queue ?? null;
    if (revised > 0) moveOn({ id, what: 'revised', queue });
    else if (items > 0) {
      setLastAction({ id, what: 'edited', queue });
      setChosenId(id);
    }
  }

  function reopen(id: string): void {
    setLastAction(null);
    setChosenId(id);
    setUndone(undone + 1);
  }

  function undo(done: LastAction): void {
    undoing.run(async () => {
      if ('undo' in done) {
        const { state } = await call('adjudicate.undo', done.undo);
        setChosenQueue(QUEUES.find((queue) => queue === state) ?? chosenQueue);
      } else {
        await call('author.undo', undefined);
        setChosenQueue(done.queue);
      }
      reopen(done.id);
    });
  }

  useShortcuts({
    q: page && (() => showQueue(ALL_QUEUES[ALL_QUEUES.indexOf(page.queue) + 1])),
    u: lastAction ? () => undo(lastAction) : undefined,
  });

  const queueButtons = page && (
    <Group gap={6}>
      {ALL_QUEUES.map((queue) => (
        <Button
          key={queue}
          size="xs"
          variant={queue === page.queue ? 'light' : 'default'}
          aria-pressed={queue === page.queue}
          onClick={() => showQueue(queue)}
          rightSection={
            <Badge
              size="sm"
              px={6}
              variant={page.counts[queue] && queue !== 'spot-check' ? 'filled' : 'default'}
            >
              {page.counts[queue]}
            </Badge>
          }
        >
          {queue === 'spot-check' ? t('adjudicate.spotCheck') : t(`terms.states.${queue}`)}
        </Button>
      ))}
      <Kbd size="xs" title={t('adjudicate.keys.queue')}>
        Q
      </Kbd>
      <GuidelinesButton />
    </Group>
  );

  return (
    <Page title={t('shell.screens.adjudicate')} actions={queueButtons} fill>
      <ProblemAlert problem={problem ?? undoing.problem} />
      {page && !currentId && total === 0 && (
        <EmptyState
          icon={CircleCheckBig}
          title={t(`adjudicate.empty.${page.queue}`)}
          hint={t('adjudicate.emptyHint')}
        />
      )}
      {currentId && (
        <Group flex={1} mih={0} align="stretch" wrap="nowrap" gap="sm">
          <QueueList
            paging={paging}
            rows={entries}
            total={total}
            position={position}
            onMove={({ id }) => setChosenId(id)}
          />
          <CaseView
            key={`${currentId} ${undone}`}
            id={currentId}
            isListed={position >= 0}
            onRuled={moveOn}
            onEdited={(effect) => followEdit(currentId, effect)}
            onUndone={() => reopen(currentId)}
          />
        </Group>
      )}
      <Group justify="space-between" mih={30} wrap="nowrap">
        <KeyHints
          hints={[
            { keys: ['↑', '↓'], label: t('adjudicate.keys.item') },
            { keys: ['Q'], label: t('adjudicate.keys.queue') },
          ]}
        />
        {lastAction && (
          <Group gap="xs" wrap="nowrap" miw={0} role="status">
            <Text size="sm" c="dimmed" truncate>
              {t(`adjudicate.${lastAction.what}`, { id: lastAction.id })}
            </Text>
            {(lastAction.what === 'accepted' || lastAction.what === 'excluded') && (
              <Button size="xs" variant="subtle" onClick={() => setChosenId(lastAction.id)}>
                {t('adjudicate.showNames')}
              </Button>
            )}
            <KeyButton size="xs" variant="default" shortcut="U" onClick={() => undo(lastAction)}>
              {t('common.undo')}
            </KeyButton>
          </Group>
        )}
      </Group>
    </Page>
  );
}
