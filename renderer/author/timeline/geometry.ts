import type { CSSProperties, PointerEvent } from 'react';
import type { TimeWindow } from '../../../shared/items.ts';
import { clamp, type TimelineView } from '../editor/viewer.ts';

const TICK_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const MOST_TICKS = 9;

export function at({ startMs, spanMs }: TimelineView, timeMs: number): CSSProperties {
  return { left: `${(100 * (timeMs - startMs)) / spanMs}%` };
}

export function across(view: TimelineView, { startMs, endMs }: TimeWindow): CSSProperties {
  return { ...at(view, startMs), width: `${(100 * (endMs - startMs)) / view.spanMs}%` };
}

/** The part of a stretch that is in view, so that a label at its left stays readable. */
export function visiblePart({ startMs, spanMs }: TimelineView, stretch: TimeWindow): TimeWindow | null {
  const part = {
    startMs: Math.max(startMs, stretch.startMs),
    endMs: Math.min(startMs + spanMs, stretch.endMs),
  };
  return part.startMs < part.endMs ? part : null;
}

export function timeUnder({ startMs, spanMs }: TimelineView, track: Element, clientX: number): number {
  const { left, width } = track.getBoundingClientRect();
  return Math.round(startMs + spanMs * clamp((clientX - left) / width, 0, 1));
}

/** Round times in view. */
export function ticksOf({ startMs, spanMs }: TimelineView): number[] {
  const stepMs = 1000 * (TICK_SECONDS.find((seconds) => seconds * 1000 * MOST_TICKS >= spanMs) ?? 4 * 3600);
  const first = Math.ceil(startMs / stepMs);
  return Array.from(
    { length: Math.ceil((startMs + spanMs) / stepMs) - first },
    (_, index) => (first + index) * stepMs,
  );
}

type PointerHandler = (event: PointerEvent<HTMLElement>) => void;

/** Handlers for a drag with the main button, which goes on outside the element. */
export function dragging(
  onMove: PointerHandler,
  onStart = onMove,
): Record<'onPointerDown' | 'onPointerMove', PointerHandler> {
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      onStart(event);
    },
    onPointerMove(event) {
      if (event.currentTarget.hasPointerCapture(event.pointerId)) onMove(event);
    },
  };
}
