import { useStore } from 'zustand';
import type { AuthoredItem } from '../../../shared/commands/authoring.ts';
import type { Suggestion } from '../../../shared/commands/transcripts.ts';
import type { TimeWindow } from '../../../shared/items.ts';
import type { Message } from '../../../shared/problem.ts';
import type { Tracks } from '../../../shared/segments.ts';
import { call } from '../../common/api.ts';
import { useLoad } from '../../common/queries.ts';
import type { SourceEditor } from '../editor/editor.ts';

const BARS = 1200;
const NO_TRACKS = { transcript: [], turns: [] };

export interface Sound extends TimeWindow {
  heights: number[];
}

export interface TimelineData {
  sound?: Sound;
  tracks: Tracks;
  suggestions: Suggestion[];
  items: AuthoredItem[];
  problem: Message | null;
}

/** What lies in and around the view. It is fetched by tiles, so that scrolling a little fetches nothing. */
export function useTimelineData({ viewer, state }: SourceEditor): TimelineData {
  const version = useStore(state, (editor) => editor.version);
  const tileMs = useStore(viewer.view, ({ spanMs }) => 2 ** Math.ceil(Math.log2(spanMs) - 1));
  const tile = useStore(viewer.view, ({ startMs }) => Math.floor(startMs / tileMs));
  const startMs = Math.max(0, tile - 1) * tileMs;
  const endMs = Math.min(viewer.source.durationMs, (tile + 4) * tileMs);
  const stretch = { key: viewer.key, startMs, endMs };

  const sound = useLoad([stretch], async (options) => {
    const heights = viewer.source.hasAudio
      ? await call('sources.waveform', { ...stretch, bars: BARS }, options)
      : [];
    return { startMs, endMs, heights };
  });
  const rest = useLoad([stretch, version], (options) =>
    Promise.all([
      call('transcripts.stretch', stretch, options),
      call('suggestions.stretch', stretch, options),
      call('author.items', stretch, options),
    ]),
  );
  const [tracks = NO_TRACKS, suggestions = [], items = []] = rest.data ?? [];
  return { sound: sound.data, tracks, suggestions, items, problem: sound.problem ?? rest.problem };
}
