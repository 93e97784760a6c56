import type { TimeWindow } from '../items.ts';
import { LEVELS_PER_DECIBEL, LOUDNESS_STEP_MS } from '../loudness.ts';

/** The threshold is set anew for each such stretch, from it and its two neighbours, as a room's noise can change. */
const TILE_STEPS = 20_000 / LOUDNESS_STEP_MS;
const LEAST_ABOVE_NOISE = 6 * LEVELS_PER_DECIBEL;
/** In a very clean recording, breaths and echoes this far below the voice still count as silence. */
const MOST_BELOW_VOICE = 35 * LEVELS_PER_DECIBEL;
const SHORTEST_SILENCE_MS = 120;
/** Anything shorter between two silences is a click. */
const SHORTEST_SOUND_MS = 60;

const stepAt = (ms: number): number => Math.max(0, Math.round(ms / LOUDNESS_STEP_MS));

function thresholdOf(levels: Uint8Array, tile: number): number {
  const sorted = levels.subarray(Math.max(0, tile - 1) * TILE_STEPS, (tile + 2) * TILE_STEPS).toSorted();
  const [noise = 0, voice = 0] = [0.05, 0.98].map((share) => sorted[Math.floor(sorted.length * share)]);
  return Math.max(noise + LEAST_ABOVE_NOISE, noise + (voice - noise) / 3, voice - MOST_BELOW_VOICE);
}

/** The silences in a stretch that are followed by sound. */
export function silencesIn(levels: Uint8Array, { startMs, endMs }: TimeWindow): TimeWindow[] {
  const silences: TimeWindow[] = [];
  const [first, end] = [stepAt(startMs), Math.min(stepAt(endMs), levels.length)];
  let quietFromMs = first * LOUDNESS_STEP_MS;
  let threshold = 0;
  for (let step = first; step < end; step++) {
    if (step === first || step % TILE_STEPS === 0)
      threshold = thresholdOf(levels, Math.floor(step / TILE_STEPS));
    if ((levels[step] ?? 0) < threshold) continue;
    const timeMs = step * LOUDNESS_STEP_MS;
    if (timeMs - quietFromMs >= SHORTEST_SILENCE_MS) {
      const last = silences.at(-1);
      if (last && quietFromMs - last.endMs < SHORTEST_SOUND_MS) last.endMs = timeMs;
      else silences.push({ startMs: quietFromMs, endMs: timeMs });
    }
    quietFromMs = timeMs + LOUDNESS_STEP_MS;
  }
  return silences;
}

/** The quietest moment of a stretch, which in speech is most likely between two words. */
export function quietestIn(levels: Uint8Array, { startMs, endMs }: TimeWindow): number {
  const stretch = levels.subarray(stepAt(startMs), stepAt(endMs));
  const [lowest, highest] = [Math.min(...stretch), Math.max(...stretch)];
  const offset = lowest < highest ? stretch.indexOf(lowest) : Math.floor(stretch.length / 2);
  return (stepAt(startMs) + offset) * LOUDNESS_STEP_MS;
}
