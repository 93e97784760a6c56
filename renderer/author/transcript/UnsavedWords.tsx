import { Alert, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { KeyButton } from '../../common/Keys.tsx';
import { useShortcuts } from '../../common/shortcuts.ts';
import { sourceClock } from '../source-clock.ts';
import type { WordsEditor } from './words-editor.ts';

/** The earliest text that failed to save. It stays until it is saved or discarded. */
export function UnsavedWords({ words }: { words: WordsEditor }): ReactNode {
  const { t } = useTranslation();
  const typing = useStore(words.typed.state, ({ typings, failedIds }) =>
    typings.find(({ id }) => failedIds.includes(id)),
  );
  useShortcuts({ t: typing && (() => words.resume(typing.id)) });
  if (!typing) return null;
  return (
    <Alert color="yellow" p="xs" style={{ flexShrink: 0 }}>
      <Text size="sm" lineClamp={3} className="user-text">
        {t('transcript.unsaved.text', { time: sourceClock(typing.cue?.startMs ?? 0, 1), text: typing.text })}
      </Text>
      <Group gap={6} mt={6}>
        <KeyButton size="xs" shortcut="T" onClick={() => words.resume(typing.id)}>
          {t('transcript.unsaved.resume')}
        </KeyButton>
        <Button size="xs" variant="default" onClick={() => words.typed.forget(typing.id)}>
          {t('transcript.unsaved.discard')}
        </Button>
      </Group>
    </Alert>
  );
}
