import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { SourceEditor } from '../editor/editor.ts';
import { MARKS, type Mark } from '../editor/draft.ts';
import { marksOf } from '../editor/fill-in.ts';
import { clamp, type TimelineView } from '../editor/viewer.ts';
import { sourceClock } from '../source-clock.ts';
import { across, at, dragging, timeUnder } from './geometry.ts';

/** A drag stops this short of the pause, so that the window never closes up. */
const LEAST_GAP_MS = 100;

/** The draft's window and interval, with a handle on each mark. */
export function Marks({ editor, view }: { editor: SourceEditor; view: TimelineView }): ReactNode {
  const { t } = useTranslation();
  const { draft, filling } = useStore(editor.state);
  const marks = marksOf(draft, filling);
  const { startMs, intervalStartMs, pauseMs } = marks;
  const { durationMs } = editor.viewer.source;
  const latestMs = (pauseMs ?? durationMs) - LEAST_GAP_MS;
  const limits: Record<Mark, [number, number]> = {
    startMs: [0, intervalStartMs ?? latestMs],
    intervalStartMs: [startMs ?? 0, latestMs],
    pauseMs: [Math.min(durationMs, (intervalStartMs ?? startMs ?? 0) + LEAST_GAP_MS), durationMs],
  };

  function drag(mark: Mark, handle: HTMLElement, clientX: number): void {
    const timeMs = clamp(timeUnder(view, handle.parentElement ?? handle, clientX), ...limits[mark]);
    editor.moveMark(mark, timeMs);
    editor.viewer.hold(timeMs);
  }

  return (
    <>
      {(['startMs', 'intervalStartMs'] as const).map((mark) => {
        const fromMs = marks[mark];
        if (fromMs === null || pauseMs === null) return null;
        return (
          <div
            key={mark}
            className="span"
            data-mark={mark}
            style={across(view, { startMs: fromMs, endMs: pauseMs })}
          />
        );
      })}
      {MARKS.map((mark) => {
        const timeMs = marks[mark];
        if (timeMs === null) return null;
        return (
          <div
            key={mark}
            className="mark"
            data-mark={mark}
            style={at(view, timeMs)}
            role="slider"
            aria-label={t(`author.marks.${mark}`)}
            aria-valuemax={durationMs}
            aria-valuenow={timeMs}
            aria-valuetext={sourceClock(timeMs)}
            {...dragging(
              ({ currentTarget, clientX }) => drag(mark, currentTarget, clientX),
              () => editor.remember(),
            )}
          >
            <span>{t(`author.marks.${mark}`)}</span>
          </div>
        );
      })}
    </>
  );
}
