import { ActionIcon, Badge, Group, Stack, Text } from '@mantine/core';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { message } from '../../shared/problem.ts';
import { KeyHints, KeyList } from '../common/Keys.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useLoad } from '../common/queries.ts';
import { PlayButtons, SpeedButton } from '../player/Buttons.tsx';
import type { SourceEditor } from './editor/editor.ts';
import { windowOfDraft } from './editor/draft.ts';
import type { SourceViewer } from './editor/viewer.ts';
import { ItemForm } from './form/ItemForm.tsx';
import { useEditorKeys, useKeyGroups, ZOOM_STEP } from './keys.ts';
import { sourceClock } from './source-clock.ts';
import { Timeline } from './timeline/Timeline.tsx';
import { useTimelineData } from './timeline/use-timeline-data.ts';
import { Transcript } from './Transcript.tsx';

/** Says whether an annotator would get the frame on screen. */
function FrameBadge({ editor }: { editor: SourceEditor }): ReactNode {
  const { t } = useTranslation();
  const { viewer } = editor;
  const window = windowOfDraft(useStore(editor.state, (state) => state.draft));
  const pauseMs = window?.endMs ?? null;
  // Listed only once the playhead has passed the pause, and not at each step of a drag.
  const isPast = useStore(viewer.playback.state, ({ time }) => pauseMs !== null && time * 1000 >= pauseMs);
  const { data: frames } = useLoad([isPast && Math.round((pauseMs ?? 0) / 1000)], async () =>
    isPast && pauseMs !== null ? viewer.framesAround(pauseMs) : null,
  );
  const place = useStore(viewer.playback.state, ({ time }) => {
    if (!window) return null;
    if (time * 1000 < window.startMs) return 'before';
    if (!isPast || !frames) return null;
    const shown = frames.findLast((start) => start <= time * 1000);
    // A frame that starts within the pause's own millisecond may lie on either side.
    if (shown === undefined || shown === window.endMs) return null;
    return shown > window.endMs ? 'after' : 'last';
  });
  if (!place) return null;
  return (
    <Badge color={place === 'after' ? 'orange' : 'dark'} tt="none" radius="sm" size="lg" fz="xs">
      {t(`author.frame.${place}`)}
    </Badge>
  );
}

function Clock({ viewer }: { viewer: SourceViewer }): ReactNode {
  const { durationMs } = viewer.source;
  const timeMs = useStore(viewer.playback.state, ({ time }) => Math.min(Math.round(time * 1000), durationMs));
  return (
    <Text className="numeric" fw={600} flex={1} role="timer">
      {sourceClock(timeMs, 2)}
      <Text span size="xs" c="dimmed">
        {' / '}
        {sourceClock(durationMs, 0)}
      </Text>
    </Text>
  );
}

export function Workspace({ editor }: { editor: SourceEditor }): ReactNode {
  const { t } = useTranslation();
  const { viewer } = editor;
  const { playback } = viewer;
  const stretch = useTimelineData(editor);
  const { data: pictured } = useLoad([viewer.key], () => playback.loaded.then(() => true));
  const failed = useStore(playback.state, (state) => state.failed);
  const mount = useCallback((stage: HTMLElement | null) => stage?.prepend(playback.element), [playback]);
  const groups = useKeyGroups();
  const hints = groups.flatMap(({ keys }) => keys.filter(({ always }) => always));
  useEditorKeys(editor);

  return (
    <div className="editor" data-ready={(pictured && stretch.sound && '') ?? undefined}>
      <Stack gap={8} mih={0}>
        <Group flex={1} mih={0} gap={8} wrap="nowrap" align="stretch">
          <div className="stage" ref={mount} onClick={() => playback.toggle()}>
            <Group pos="absolute" bottom={8} right={8}>
              <FrameBadge editor={editor} />
            </Group>
          </div>
          <Transcript editor={editor} />
        </Group>
        <ProblemAlert problem={failed ? message('media.unplayable') : stretch.problem} />
        <Group gap="xs" wrap="nowrap">
          <PlayButtons
            playback={playback}
            replayLabel={t('author.keys.replay')}
            onReplay={() => editor.replay()}
          />
          <Clock viewer={viewer} />
          <SpeedButton playback={playback} />
          <ActionIcon.Group>
            <ActionIcon
              variant="default"
              aria-label={t('author.timeline.zoomOut')}
              onClick={() => viewer.zoom(1 / ZOOM_STEP)}
            >
              <ZoomOut size={15} />
            </ActionIcon>
            <ActionIcon
              variant="default"
              aria-label={t('author.timeline.zoomIn')}
              onClick={() => viewer.zoom(ZOOM_STEP)}
            >
              <ZoomIn size={15} />
            </ActionIcon>
          </ActionIcon.Group>
        </Group>
        <Timeline editor={editor} stretch={stretch} />
        <KeyHints hints={hints} />
        <KeyList groups={groups} />
      </Stack>
      <ItemForm editor={editor} />
    </div>
  );
}
