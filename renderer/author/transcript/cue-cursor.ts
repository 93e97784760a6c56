import { createStore, type StoreApi } from 'zustand';
import type { ListedCue } from '../../../shared/commands/transcripts.ts';
import type { TimeWindow } from '../../../shared/items.ts';
import { voicedCues } from '../../../shared/transcripts/speakers.ts';
import { call } from '../../common/api.ts';
import type { SourceEditor } from '../editor/editor.ts';

const MINUTE_MS = 60_000;
/** Minutes of cues held to each side of the playhead's own. */
const REACH = 2;
const SEARCH_STEP_MS = 10 * MINUTE_MS;

export const minuteOf = (timeMs: number): number => Math.floor(Math.round(timeMs) / MINUTE_MS);

export interface CursorState {
  /** The cue that stays current while the playhead is in this stretch, though another starts there too. */
  held: (TimeWindow & { key: number }) | null;
  selected: number[];
}

/** The cue that started last, or else the first to come. */
export function currentCue(
  cues: ListedCue[],
  timeMs: number,
  held: CursorState['held'],
): ListedCue | undefined {
  return (
    cues.find(({ key }) => key === held?.key) ??
    cues.findLast(({ startMs }) => startMs <= Math.round(timeMs)) ??
    cues[0]
  );
}

/** The place in the transcript, which follows the playhead, and the cues around it. */
export class CueCursor {
  readonly state: StoreApi<CursorState> = createStore<CursorState>(() => ({ held: null, selected: [] }));
  readonly #editor: SourceEditor;
  #loaded: { id: string; cues: Promise<ListedCue[]> } | null = null;

  constructor(editor: SourceEditor) {
    this.#editor = editor;
    editor.viewer.playback.state.subscribe(() => this.#letGoIfLeft());
  }

  #letGoIfLeft(): void {
    const { held } = this.state.getState();
    if (!held) return;
    const timeMs = Math.round(this.#editor.viewer.timeMs);
    if (timeMs < held.startMs - 1 || timeMs > held.endMs + 1)
      this.state.setState({ held: null, selected: [] });
  }

  async #cuesIn(startMs: number, endMs: number): Promise<ListedCue[]> {
    const { key } = this.#editor.viewer;
    const tracks = await call('transcripts.stretch', { key, startMs: Math.max(0, startMs), endMs });
    const voiced = voicedCues(tracks);
    return tracks.transcript.map((cue, index) => ({ ...cue, voice: voiced[index]?.voice ?? null }));
  }

  /** The list and the keys share one answer, so that a key need not wait for the services. */
  cuesAround(minute: number): Promise<ListedCue[]> {
    const id = `${minute} ${this.#editor.state.getState().version}`;
    if (this.#loaded?.id === id) return this.#loaded.cues;
    const cues = this.#cuesIn((minute - REACH) * MINUTE_MS, (minute + 1 + REACH) * MINUTE_MS);
    this.#loaded = { id, cues };
    cues.catch(() => (this.#loaded = null));
    return cues;
  }

  async at(timeMs: number): Promise<{ cue: ListedCue | undefined; cues: ListedCue[] }> {
    // The player reports a seek later than the next key can come.
    this.#letGoIfLeft();
    const cues = await this.cuesAround(minuteOf(timeMs));
    return { cue: currentCue(cues, timeMs, this.state.getState().held), cues };
  }

  /** Makes a cue current, with the playhead at its start. It stays so until the playhead passes `untilMs`. */
  goTo({ key, startMs }: Pick<ListedCue, 'key' | 'startMs'>, selected: number[] = [], untilMs = 0): void {
    const { viewer } = this.#editor;
    const timeMs = Math.min(startMs, viewer.source.durationMs);
    this.state.setState({ held: null });
    viewer.seek(timeMs);
    this.state.setState({ held: { key, startMs: timeMs, endMs: Math.max(timeMs, untilMs) }, selected });
  }

  /** The nearest cue beyond a long silence. */
  async #search(fromMs: number, direction: 1 | -1): Promise<ListedCue | undefined> {
    const { durationMs } = this.#editor.viewer.source;
    for (let ms = Math.round(fromMs); ms >= 0 && ms <= durationMs; ms += direction * SEARCH_STEP_MS) {
      const found =
        direction > 0
          ? (await this.#cuesIn(ms, ms + SEARCH_STEP_MS)).find(({ startMs }) => startMs > fromMs)
          : (await this.#cuesIn(ms - SEARCH_STEP_MS, ms + 1)).findLast(({ startMs }) => startMs < fromMs);
      if (found) return found;
    }
    return undefined;
  }

  /** Returns false if there is no cue to go to. */
  async step(timeMs: number, direction: 1 | -1, isSelecting = false): Promise<boolean> {
    const { cue, cues } = await this.at(timeMs);
    const next =
      (cue && cues[cues.indexOf(cue) + direction]) ?? (await this.#search(cue?.startMs ?? timeMs, direction));
    if (!next) return false;
    const { selected } = this.state.getState();
    if (!isSelecting || !cue) this.goTo(next);
    else if (selected.includes(next.key))
      this.goTo(
        next,
        selected.filter((key) => key !== cue.key),
      );
    else this.goTo(next, [...new Set([...selected, cue.key, next.key])]);
    return true;
  }
}
