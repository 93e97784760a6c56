import { Badge, Group, Kbd, Stack, Text, Textarea } from '@mantine/core';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { ItemContent } from '../../shared/commands/authoring.ts';
import type { QueuedDraft } from '../../shared/commands/draft-items.ts';
import { LETTERS } from '../../shared/items.ts';
import { sourceClock } from '../author/source-clock.ts';
import { Choices } from '../common/Choices.tsx';
import { listOf, runOn } from '../common/format.ts';
import { KeyButton } from '../common/Keys.tsx';
import { fieldKeys } from '../common/shortcuts.ts';
import { UnsavedNote } from '../common/UnsavedNote.tsx';
import { Warning } from '../common/Warning.tsx';
import { referenceOf, type ReviewQueue } from './review-queue.ts';

export const TARGET_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

interface TaskProps<Kind> {
  queue: ReviewQueue;
  draft: QueuedDraft;
  task: Extract<ItemContent['task'], { kind: Kind }>;
}

function TurnTask({ queue, draft, task }: TaskProps<'turn'>): ReactNode {
  const { t } = useTranslation();
  const { cast, reason, undescribed, content } = draft;
  const isDraftedTarget = content.task.kind === 'turn' && content.task.target === task.target;
  const isYes = task.proposal?.intervene ?? false;
  const place = cast.findIndex(({ id }) => id === task.target);
  return (
    <>
      <Choices
        question={t('terms.interveneQuestion', { target: cast[place]?.description ?? task.target })}
        choices={[
          { value: 'Y', key: 'Y', label: t('terms.yes') },
          { value: 'N', key: 'N', label: t('terms.no') },
        ]}
        value={isYes ? 'Y' : 'N'}
        onChange={(choice) => queue.choose(choice)}
        columns={2}
      />
      {reason && isDraftedTarget && (
        <Text size="xs" c="dimmed" mt={-6}>
          {t(`drafts.review.reasons.${reason}`)}
        </Text>
      )}
      {isYes && (
        <Textarea
          label={t('author.turn.reference')}
          rightSection={<Kbd size="xs">T</Kbd>}
          autosize
          minRows={2}
          maxRows={5}
          maxLength={4000}
          readOnly={undescribed.length > 0}
          value={task.proposal?.reference}
          onChange={(event) => queue.typeReference(event.currentTarget.value)}
          onKeyDown={fieldKeys(() => queue.accept())}
        />
      )}
      {cast.length > 0 && (
        <Choices
          question={t('terms.target')}
          choices={cast.map(({ description }, index) => ({
            value: String(index + 1),
            key: TARGET_KEYS[index],
            label: description,
          }))}
          value={String(place + 1)}
          onChange={(choice) => queue.choose(choice)}
          columns={cast.length > 3 ? 2 : 1}
        />
      )}
    </>
  );
}

function WhoTask({ queue, task }: TaskProps<'who'>): ReactNode {
  return (
    <Choices
      question={task.question}
      choices={LETTERS.map((key, index) => ({ value: key, key, label: task.options[index] ?? '' }))}
      value={task.proposal?.answer ?? null}
      onChange={(choice) => queue.choose(choice)}
    />
  );
}

interface DraftPanelProps {
  queue: ReviewQueue;
  draft: QueuedDraft;
  adjusted: ItemContent | null;
  status: ReactNode;
}

/** The item that a draft would become, and what can be done with it. */
export function DraftPanel({ queue, draft, adjusted, status }: DraftPanelProps): ReactNode {
  const { t } = useTranslation();
  const { task, startMs, pauseMs, context } = adjusted ?? draft.content;
  const found = useStore(queue.state, (state) => state.found);
  const voices = draft.undescribed.map(({ voice }) => voice);
  const describe = (): void => queue.describe();
  const quiet = { size: 'xs', variant: 'default', px: 8, flex: 'auto' };
  return (
    <Stack component="aside" gap={8} mih={0} aria-label={t('drafts.review.draft')}>
      <Group gap="xs" wrap="nowrap">
        <Badge variant="light" tt="none" radius="sm" flex="none">
          {t(`terms.kinds.${task.kind}`)}
        </Badge>
        <Text component="h2" size="sm" fw={600} truncate flex={1} title={draft.video}>
          {draft.video}
        </Text>
        <Text size="xs" c="dimmed" className="numeric" title={t('items.pauseInVideo')}>
          {sourceClock(pauseMs, 1)}
        </Text>
      </Group>
      <Group gap={6} wrap="nowrap" className="draft-guess" role="note">
        <Sparkles size={14} />
        <Text size="xs">
          {runOn([
            t(adjusted ? 'drafts.review.adjusted' : 'drafts.review.guessedAnswer'),
            draft.isGuess && t('drafts.review.guessedWords'),
          ])}
        </Text>
      </Group>
      <Stack key={draft.id} className="draft-fields" gap="sm" flex={1} p={3} m={-3}>
        {voices.length > 0 && (
          <Warning>
            {t('drafts.review.undescribed', { count: voices.length, voices: listOf(voices) })}
            <KeyButton size="xs" variant="default" display="block" mt={6} shortcut="V" onClick={describe}>
              {t('drafts.review.describe')}
            </KeyButton>
          </Warning>
        )}
        {task.kind === 'turn' ? (
          <TurnTask queue={queue} draft={draft} task={task} />
        ) : (
          <WhoTask queue={queue} draft={draft} task={task} />
        )}
        {task.kind === 'who' && startMs > 0 && (
          <Text size="xs" c="dimmed">
            {t('drafts.review.clock', { start: sourceClock(startMs, 1) })}
          </Text>
        )}
        {task.kind === 'turn' && context && (
          <div>
            <Text size="sm" fw={600}>
              {t('author.turn.context')}
            </Text>
            <Text size="xs" c="dimmed" className="user-text">
              {context}
            </Text>
          </div>
        )}
      </Stack>
      <UnsavedNote
        edit={{ found, putBack: () => queue.putBack(), discard: () => queue.discardFound() }}
        textsOf={(content) => [referenceOf(content)]}
      />
      {status}
      <Group gap={6} grow>
        <KeyButton shortcut="X" variant="default" onClick={() => queue.reject()}>
          {t('drafts.review.reject')}
        </KeyButton>
        <KeyButton shortcut={t('common.keys.enter')} onClick={() => queue.accept()}>
          {t('author.form.accept')}
        </KeyButton>
      </Group>
      <Group gap={6}>
        <KeyButton {...quiet} shortcut="E" onClick={() => queue.openInEditor()}>
          {t('drafts.review.edit')}
        </KeyButton>
        <KeyButton {...quiet} shortcut="↓" onClick={() => queue.skip()}>
          {t('drafts.review.skip')}
        </KeyButton>
        <KeyButton {...quiet} shortcut="M" onClick={() => queue.markVideoDone()}>
          {t('drafts.review.videoDone')}
        </KeyButton>
      </Group>
    </Stack>
  );
}
