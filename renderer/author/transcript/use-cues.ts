import { useStore } from 'zustand';
import type { ListedCue } from '../../../shared/commands/transcripts.ts';
import type { Message } from '../../../shared/problem.ts';
import { useLoad } from '../../common/queries.ts';
import { currentCue, minuteOf } from './cue-cursor.ts';
import type { TranscriptEditor } from './transcript-editor.ts';

export interface ShownCues {
  cues: ListedCue[] | undefined;
  current: ListedCue | undefined;
  problem: Message | null;
}

/** The cues around the playhead. */
export function useCues({ editor, cursor }: TranscriptEditor): ShownCues {
  const playback = editor.viewer.playback.state;
  const version = useStore(editor.state, (state) => state.version);
  const minute = useStore(playback, ({ time }) => minuteOf(time * 1000));
  const held = useStore(cursor.state, (state) => state.held);
  const { data: cues, problem } = useLoad([minute, version], () => cursor.cuesAround(minute));
  const current = useStore(playback, ({ time }) => cues && currentCue(cues, time * 1000, held));
  return { cues, current, problem };
}
