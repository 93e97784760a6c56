import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Segment, Tracks } from '../../../shared/segments.ts';
import { voicedCues } from '../../../shared/transcripts/speakers.ts';
import type { TimelineView } from '../editor/viewer.ts';
import type { TranscriptEditor } from '../transcript/transcript-editor.ts';
import { voiceStyle } from '../transcript/VoiceName.tsx';
import { across, visiblePart } from './geometry.ts';

interface CueLaneProps {
  transcript: TranscriptEditor;
  view: TimelineView;
  tracks: Tracks;
}

export function CueLane({ transcript, view, tracks }: CueLaneProps): ReactNode {
  const numbers = useStore(transcript.queue.state, (state) => state.numbers);
  const cues: Segment[] = useMemo(() => voicedCues(tracks), [tracks]);
  return (
    <div>
      {cues.map((cue, index) => {
        const part = visiblePart(view, cue);
        if (!part) return null;
        const style = { ...across(view, part), ...voiceStyle(numbers, cue.voice) };
        return (
          <span key={index} className="turn" title={cue.text} style={style}>
            <b>{numbers.get(cue.voice ?? '')} </b>
            {cue.text}
          </span>
        );
      })}
    </div>
  );
}
