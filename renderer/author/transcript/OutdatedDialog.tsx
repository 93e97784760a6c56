import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutdatedText, Refreshed } from '../../../shared/commands/transcripts.ts';
import { DialogKeyButton, KeyButton } from '../../common/Keys.tsx';
import { MessageText, ProblemAlert } from '../../common/ProblemAlert.tsx';
import { useAction } from '../../common/use-action.ts';
import { Warning } from '../../common/Warning.tsx';
import type { SourceEditor } from '../editor/editor.ts';
import { sourceClock } from '../source-clock.ts';
import { changedPart } from './changed-part.ts';
import { useOutdated } from './use-outdated.ts';

/** A shift can touch every item of a long video. */
const MOST_LISTED = 100;

function Version({ text, side }: { text: OutdatedText; side: 'was' | 'now' }): ReactNode {
  const { t } = useTranslation();
  const [head, changed, tail] = changedPart(text[side], side === 'was' ? text.now : text.was);
  const Change = side === 'was' ? 'del' : 'ins';
  return (
    <div>
      <Text size="xs" c="dimmed">
        {t(`transcript.outdated.${text.part}.${side}`)}
      </Text>
      <Text size="sm" className="user-text">
        {head}
        {changed && <Change>{changed}</Change>}
        {tail}
        {!text[side] && t('transcript.outdated.nothing')}
      </Text>
    </div>
  );
}

export function OutdatedDialog({
  editor,
  onClose,
}: {
  editor: SourceEditor;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { data: items, problem: readProblem } = useOutdated(editor);
  const { problem, run } = useAction();
  const [done, setDone] = useState<Refreshed[]>([]);
  const [refused, setRefused] = useState<Refreshed['refused']>([]);
  const list = useRef<HTMLDivElement>(null);
  const latest = done.at(-1);

  function refresh(ids?: string[]): void {
    // The pressed button is about to go, and the keys must still reach the dialog.
    list.current?.focus();
    run(async () => {
      const result = await editor.refreshTexts(ids);
      if (result.items > 0) setDone([...done, result]);
      setRefused(result.refused);
    });
  }

  function undo(): void {
    list.current?.focus();
    if (latest) run(() => editor.undoRefresh().then(() => setDone(done.slice(0, -1))));
  }

  return (
    <Modal opened size={880} onClose={onClose} title={t('transcript.outdated.title')} withCloseButton={false}>
      <Stack gap="sm">
        <Text size="sm" c="dimmed">
          {t('transcript.outdated.hint')}
        </Text>
        <div
          ref={list}
          className="outdated-list"
          role="group"
          tabIndex={0}
          data-autofocus
          aria-label={t('transcript.outdated.title')}
        >
          {items?.length === 0 && (
            <Text size="sm" ta="center" p="lg">
              {t('transcript.outdated.none')}
            </Text>
          )}
          {items?.slice(0, MOST_LISTED).map(([id, texts]) => (
            <article key={id} aria-label={id}>
              <Group gap="xs">
                <Text size="sm" fw={600}>
                  {id}
                </Text>
                <Text size="xs" c="dimmed" className="numeric" flex={1}>
                  {sourceClock(texts[0]?.pauseMs ?? 0, 1)}
                </Text>
                <Button size="compact-xs" variant="default" onClick={() => refresh([id])}>
                  {t('transcript.outdated.one')}
                </Button>
              </Group>
              {texts.map((text) => (
                <div key={text.part} className="versions">
                  <Version text={text} side="was" />
                  <Version text={text} side="now" />
                </div>
              ))}
              {texts.map(
                ({ part, caution }) =>
                  caution && <Warning key={part}>{t(`transcript.outdated.${caution}`)}</Warning>,
              )}
              {refused
                .filter((refusal) => refusal.id === id)
                .map((refusal) => (
                  <Warning key={id}>
                    <MessageText message={refusal.problem} />
                  </Warning>
                ))}
            </article>
          ))}
          {items && items.length > MOST_LISTED && (
            <Text size="sm" c="dimmed" p="xs">
              {t('transcript.outdated.more', { count: items.length - MOST_LISTED })}
            </Text>
          )}
        </div>
        <ProblemAlert problem={problem ?? readProblem} />
        <Group gap="xs">
          <Text size="sm" role="status" flex={1}>
            {latest && t('transcript.outdated.refreshed', { count: latest.items })}
          </Text>
          <DialogKeyButton variant="default" shortcut="Z" disabled={!latest} onClick={undo}>
            {t('common.undo')}
          </DialogKeyButton>
          <KeyButton variant="default" shortcut={t('common.keys.escape')} onClick={onClose}>
            {t('common.close')}
          </KeyButton>
          <DialogKeyButton shortcut="A" disabled={!items?.length} onClick={() => refresh()}>
            {t('transcript.outdated.all')}
          </DialogKeyButton>
        </Group>
      </Stack>
    </Modal>
  );
}
