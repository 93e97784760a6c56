import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { KeyButton } from '../../common/Keys.tsx';
import type { TranscriptEditor } from './transcript-editor.ts';
import { lowestFree } from './voice-numbers.ts';
import { VoiceName } from './VoiceName.tsx';

/** The voices by number, and the next number that makes a new one. */
export function VoiceList({ transcript }: { transcript: TranscriptEditor }): ReactNode {
  const { t } = useTranslation();
  const numbers = useStore(transcript.queue.state, (state) => state.numbers);
  const free = lowestFree(new Set(numbers.values()));
  const shown: [string, number][] = [...numbers, [t('transcript.voices.new'), free]];
  return (
    <Stack component="section" className="voice-list" gap={4} aria-label={t('transcript.voices.title')}>
      <Text size="xs" c="dimmed" px={4}>
        {t('transcript.voices.hint')}
      </Text>
      <div>
        {shown.map(([voice, number]) => (
          <button
            key={number}
            type="button"
            data-new={number === free || undefined}
            onClick={({ shiftKey }) => transcript.giveSpeaker(number, shiftKey ? 'cue' : 'turn')}
          >
            <VoiceName voice={voice} numbers={new Map([[voice, number]])} />
          </button>
        ))}
      </div>
      <KeyButton
        size="xs"
        variant="default"
        shortcut="N"
        disabled={numbers.size === 0}
        onClick={() => transcript.editor.open({ name: 'voices' })}
      >
        {t('transcript.voices.open')}
      </KeyButton>
    </Stack>
  );
}
