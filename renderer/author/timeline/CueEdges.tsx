import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedCue } from '../../../shared/commands/transcripts.ts';
import { clamp, type TimelineView } from '../editor/viewer.ts';
import { sourceClock } from '../source-clock.ts';
import type { Edge, TranscriptEditor } from '../transcript/transcript-editor.ts';
import { across, at, dragging, timeUnder } from './geometry.ts';

/** A drag stops this short of the other edge. */
const LEAST_GAP_MS = 100;

interface CueEdgesProps {
  transcript: TranscriptEditor;
  view: TimelineView;
  cue: ListedCue;
}

/** The current cue on the waveform, with a handle on each edge. A whole drag is one edit. */
export function CueEdges({ transcript, view, cue }: CueEdgesProps): ReactNode {
  const { t } = useTranslation();
  const { viewer } = transcript.editor;
  const [dragged, setDragged] = useState<ListedCue | null>(null);
  const shown = dragged ?? cue;

  function drag(edge: Edge, handle: HTMLElement, clientX: number): void {
    const timeMs = timeUnder(view, handle.parentElement ?? handle, clientX);
    const within =
      edge === 'startMs'
        ? clamp(timeMs, 0, shown.endMs - LEAST_GAP_MS)
        : Math.max(timeMs, shown.startMs + LEAST_GAP_MS);
    setDragged({ ...shown, [edge]: within });
  }

  return (
    <>
      <div className="span" data-mark="cue" style={across(view, shown)} />
      {(['startMs', 'endMs'] as const).map((edge) => (
        <div
          key={edge}
          className="mark"
          data-mark="cue"
          data-edge={edge}
          style={at(view, shown[edge])}
          role="slider"
          aria-label={t(`transcript.edges.${edge}`)}
          aria-valuemax={viewer.source.durationMs}
          aria-valuenow={shown[edge]}
          aria-valuetext={sourceClock(shown[edge])}
          {...dragging(
            ({ currentTarget, clientX }) => drag(edge, currentTarget, clientX),
            () => viewer.playback.pause(),
          )}
          onLostPointerCapture={() =>
            dragged && transcript.drop(dragged, edge, dragged[edge], () => setDragged(null))
          }
        >
          <span className="numeric">{sourceClock(shown[edge], 2)}</span>
        </div>
      ))}
    </>
  );
}
