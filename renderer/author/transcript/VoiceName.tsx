import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { colourOfNumber, type VoiceNumbers } from './voice-numbers.ts';

export function voiceStyle(numbers: VoiceNumbers, voice: string | null): CSSProperties {
  return { '--voice': colourOfNumber(numbers.get(voice ?? '')) } as CSSProperties;
}

/** A voice with the number that gives it. */
export function VoiceName({ voice, numbers }: { voice: string | null; numbers: VoiceNumbers }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="voice-name" style={voiceStyle(numbers, voice)} title={voice ?? undefined}>
      <b>{numbers.get(voice ?? '') ?? '–'}</b>
      <span>{voice ?? t('transcript.voices.nobody')}</span>
    </span>
  );
}
