import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import type { TranscriptPreview } from '../../../shared/commands/transcripts.ts';
import type { Message } from '../../../shared/problem.ts';
import type { Alternatives } from '../../../shared/transcripts/choices.ts';
import { useCommand } from '../../common/queries.ts';
import type { Reading } from './FileChoice.tsx';

/** A path that is being typed is not read at every letter. */
const TYPING_MS = 250;

export interface Previewed {
  preview: TranscriptPreview | undefined;
  /** They outlast a choice that cannot be read, so that it can be changed back. */
  alternatives: Alternatives | undefined;
  problem: Message | null;
  /** True while the answer is for another file or other choices. */
  isReading: boolean;
}

export function usePreview(key: number, { file, choices }: Reading, isAllowed: boolean): Previewed {
  const [settled] = useDebouncedValue(file, TYPING_MS);
  const isWanted = isAllowed && file !== '';
  const { data, problem, isPrevious } = useCommand(
    'transcripts.preview',
    { key, file, ...choices },
    { enabled: isWanted && settled === file },
  );
  const [last, setLast] = useState<{ file: string; alternatives: Alternatives }>();
  if (data && !isPrevious && last?.alternatives !== data.alternatives)
    setLast({ file, alternatives: data.alternatives });
  return {
    preview: isWanted ? data : undefined,
    alternatives: last?.file === file ? last.alternatives : undefined,
    problem,
    isReading: isWanted && !problem && (!data || isPrevious),
  };
}
