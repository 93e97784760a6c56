import { createStore, type StoreApi } from 'zustand';
import type { OpenedSource } from '../../../shared/commands/sources.ts';
import type { TimeWindow } from '../../../shared/items.ts';
import { call } from '../../common/api.ts';
import { Playback } from '../../player/playback.ts';

const SPAN_MS = { least: 1000, first: 30_000, most: 600_000 };
/** Frames are listed this far to each side of the playhead. */
const FRAMES_REACH_MS = 3000;
/** A frame shown for longer is a still, and a mark inside it is not moved back to its start. */
const STILL_MS = 100;
/** Playing moves the playhead by less than this from one drawing to the next. */
const JUMP_MS = 500;

export interface TimelineView {
  startMs: number;
  spanMs: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A whole source in the player, and the stretch of it that the timeline shows. */
export class SourceViewer {
  readonly key: number;
  readonly source: OpenedSource;
  readonly playback: Playback;
  readonly view: StoreApi<TimelineView>;
  /** How often the playhead was put somewhere, as against playing on. */
  jumps = 0;
  #frames = { aroundMs: -Infinity, starts: [] as number[] };

  constructor(key: number, source: OpenedSource) {
    this.key = key;
    this.source = source;
    this.playback = new Playback({ url: source.url, hasAudio: source.hasAudio, frameTimes: [] });
    this.view = createStore(() => ({ startMs: 0, spanMs: Math.min(SPAN_MS.first, source.durationMs) }));
    this.playback.state.subscribe(({ time }, before) => this.#follow(time * 1000, before.time * 1000));
  }

  get timeMs(): number {
    return Math.min(this.playback.time * 1000, this.source.durationMs);
  }

  #shows(timeMs: number): boolean {
    const { startMs, spanMs } = this.view.getState();
    return timeMs >= startMs && timeMs <= startMs + spanMs;
  }

  /** The view goes with the playhead, unless it has been scrolled away from one that merely plays on. */
  #follow(timeMs: number, beforeMs: number): void {
    if (this.#shows(timeMs)) return;
    const { spanMs } = this.view.getState();
    if (Math.abs(timeMs - beforeMs) > JUMP_MS) this.scrollTo(timeMs - spanMs / 2);
    else if (this.#shows(beforeMs)) this.scrollTo(timeMs - spanMs * (timeMs > beforeMs ? 0.1 : 0.9));
  }

  scrollTo(startMs: number, spanMs = this.view.getState().spanMs): void {
    this.view.setState({ startMs: clamp(startMs, 0, this.source.durationMs - spanMs), spanMs });
  }

  /** Keeps `aroundMs` where it is on screen. */
  zoom(factor: number, aroundMs = this.timeMs): void {
    const { startMs, spanMs } = this.view.getState();
    const span = Math.min(clamp(spanMs / factor, SPAN_MS.least, SPAN_MS.most), this.source.durationMs);
    const share = this.#shows(aroundMs) ? (aroundMs - startMs) / spanMs : 0.5;
    this.scrollTo(aroundMs - share * span, span);
  }

  /** Puts a pause to the right of the middle, since what leads up to it matters most. */
  bringIntoView(pauseMs: number): void {
    this.scrollTo(pauseMs - 0.75 * this.view.getState().spanMs);
  }

  seek(timeMs: number): void {
    this.jumps++;
    this.playback.seek(Math.min(timeMs, this.source.durationMs) / 1000);
  }

  hold(timeMs: number): void {
    this.jumps++;
    this.playback.hold(timeMs / 1000);
  }

  play({ startMs, endMs }: TimeWindow): void {
    this.jumps++;
    this.playback.playFrom(startMs / 1000, endMs / 1000);
  }

  async framesAround(timeMs: number): Promise<number[]> {
    if (Math.abs(timeMs - this.#frames.aroundMs) <= FRAMES_REACH_MS / 2) return this.#frames.starts;
    const aroundMs = Math.round(timeMs);
    const startMs = Math.max(0, aroundMs - FRAMES_REACH_MS);
    const endMs = Math.min(this.source.durationMs, aroundMs + FRAMES_REACH_MS);
    const starts = await call('sources.frames', { key: this.key, startMs, endMs });
    this.#frames = { aroundMs, starts };
    return starts;
  }

  async step(direction: 1 | -1): Promise<void> {
    this.playback.pause();
    const now = this.timeMs;
    const starts = await this.framesAround(now);
    const next = starts[starts.findLastIndex((start) => start <= now) + direction];
    const pastStill = now + direction * FRAMES_REACH_MS;
    if (next !== undefined) this.hold(next);
    else if (pastStill > 0 && pastStill < this.source.durationMs) this.hold(pastStill);
  }

  /** The millisecond before the frame shown at a time. Frames start between milliseconds, and a pause must not follow the start. */
  async justBeforeFrame(timeMs: number): Promise<number> {
    if (timeMs >= this.source.durationMs - 1) return this.source.durationMs;
    const start = (await this.framesAround(timeMs)).findLast((each) => each <= timeMs) ?? -Infinity;
    return Math.max(0, timeMs - start <= STILL_MS ? start - 1 : Math.floor(timeMs));
  }
}
