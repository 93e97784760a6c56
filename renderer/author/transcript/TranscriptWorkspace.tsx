import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { SourceLayout } from '../SourceLayout.tsx';
import { CueEdges } from '../timeline/CueEdges.tsx';
import { CueLane } from '../timeline/CueLane.tsx';
import { SoundLane } from '../timeline/Lanes.tsx';
import { Timeline } from '../timeline/Timeline.tsx';
import { useTimelineData } from '../timeline/use-timeline-data.ts';
import { useTranscriptKeyGroups, useTranscriptKeys } from './keys.ts';
import type { TranscriptEditor } from './transcript-editor.ts';
import { TranscriptPanel } from './TranscriptPanel.tsx';
import { useCues } from './use-cues.ts';
import { VoiceList } from './VoiceList.tsx';

export function TranscriptWorkspace({ transcript }: { transcript: TranscriptEditor }): ReactNode {
  const { t } = useTranslation();
  const { editor } = transcript;
  const stretch = useTimelineData(editor);
  const shown = useCues(transcript);
  const hasCues = useStore(transcript.queue.state, ({ summary }) => Boolean(summary?.tracks.transcript));
  useTranscriptKeys(transcript);
  return (
    <SourceLayout
      editor={editor}
      stretch={stretch}
      keyGroups={useTranscriptKeyGroups()}
      replay={{ label: t('transcript.keys.replay'), run: () => transcript.replay() }}
      besidePicture={hasCues && <VoiceList transcript={transcript} />}
      panel={<TranscriptPanel transcript={transcript} shown={shown} />}
    >
      <Timeline viewer={editor.viewer} lanes={['sound', 'cues']}>
        {(view) => (
          <>
            <SoundLane editor={editor} view={view} stretch={stretch} />
            <CueLane transcript={transcript} view={view} tracks={stretch.tracks} />
            {shown.current && <CueEdges transcript={transcript} view={view} cue={shown.current} />}
          </>
        )}
      </Timeline>
    </SourceLayout>
  );
}
