import { ArrowLeftRight, Ellipsis, MessageCircle, UserRound, VolumeX, type LucideIcon } from 'lucide-react';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { SourceEditor } from '../editor/editor.ts';
import type { TimelineView } from '../editor/viewer.ts';
import { membersByVoice, voiceName } from '../editor/voices.ts';
import { sourceClock } from '../source-clock.ts';
import { across, at, visiblePart } from './geometry.ts';
import type { TimelineData } from './use-timeline-data.ts';

const VOICE_COLOURS = ['teal', 'grape', 'blue', 'lime', 'pink', 'cyan'];
const MOST_ROWS = 3;
const REASON_ICONS = { 'speaker-change': ArrowLeftRight, silence: VolumeX, 'mid-turn': Ellipsis };
const KIND_ICONS = { turn: MessageCircle, who: UserRound };
/** Keeps silence visible as a thin line. */
const LEAST_HEIGHT = 0.015;

interface LaneProps {
  editor: SourceEditor;
  view: TimelineView;
  stretch: TimelineData;
}

export function SoundLane({ editor, view, stretch: { sound } }: LaneProps): ReactNode {
  const { t } = useTranslation();
  const outline = useMemo(() => {
    const edge = (sound?.heights ?? []).map((height) => Math.max(LEAST_HEIGHT, height).toFixed(3));
    const top = edge.map((height, bar) => `V-${height}H${bar + 1}`);
    const bottom = edge.map((height, bar) => `V${height}H${bar}`).reverse();
    return `M0 0${top.join('')}${bottom.join('')}Z`;
  }, [sound]);
  if (!editor.viewer.source.hasAudio) return <div className="lane-empty">{t('player.noSound')}</div>;
  return (
    <div>
      {sound && (
        <svg
          className="sound"
          style={across(view, sound)}
          viewBox={`0 -1.1 ${sound.heights.length} 2.2`}
          preserveAspectRatio="none"
          aria-hidden
        >
          <path d={outline} />
        </svg>
      )}
    </div>
  );
}

export function TurnLane({ editor, view, stretch: { tracks } }: LaneProps): ReactNode {
  const { t } = useTranslation();
  const cast = useStore(editor.state, (state) => state.cast);
  const memberOf = useMemo(() => membersByVoice(tracks, cast.members), [tracks, cast]);
  const { turns } = tracks;
  if (cast.voices.length === 0 && turns.length === 0)
    return <div className="lane-empty">{t('author.timeline.noTurns')}</div>;
  const heard = new Set(turns.map(({ voice }) => voice));
  const voices = [...cast.voices, null].filter((voice) => heard.has(voice));
  const rows = Math.min(Math.max(2, voices.length), MOST_ROWS);
  return (
    <div>
      {turns.map((turn, index) => {
        const part = visiblePart(view, turn);
        if (!part) return null;
        const member = memberOf(turn.voice);
        const name = member?.description ?? voiceName(cast, turn.voice ?? '');
        const colour = VOICE_COLOURS[cast.voices.indexOf(turn.voice ?? '') % VOICE_COLOURS.length] ?? 'gray';
        const style = {
          ...across(view, part),
          top: `${(100 * (voices.indexOf(turn.voice) % rows)) / rows}%`,
          height: `${100 / rows}%`,
          '--voice': `var(--mantine-color-${colour}-6)`,
        };
        return (
          <span key={index} className="turn" title={name} style={style}>
            {/* The target's key, which tells people apart where a turn is too short for a name. */}
            {member && <b>{cast.members.findIndex(({ id }) => id === member.id) + 1} </b>}
            {name}
          </span>
        );
      })}
    </div>
  );
}

interface PinProps {
  icon: LucideIcon;
  label: string;
  style: CSSProperties;
  isOpen: boolean;
  onClick: () => void;
}

function Pin({ icon: Icon, label, isOpen, ...button }: PinProps): ReactNode {
  return (
    <button
      {...button}
      type="button"
      tabIndex={-1}
      className="pin"
      title={label}
      aria-pressed={isOpen}
      onPointerDown={(event) => event.stopPropagation()}
    >
      <Icon size={11} />
    </button>
  );
}

export function SuggestionLane({ editor, view, stretch }: LaneProps): ReactNode {
  const { t } = useTranslation();
  const openMs = useStore(editor.state, (state) => state.draft.suggestion?.timeMs);
  return (
    <div className="suggestions">
      {stretch.suggestions.map((suggestion) => {
        const { timeMs, reason } = suggestion;
        const label = t(`author.timeline.suggestion.${reason}`, { time: sourceClock(timeMs, 2) });
        return (
          <Pin
            key={`${timeMs} ${reason}`}
            icon={REASON_ICONS[reason]}
            label={label}
            style={at(view, timeMs)}
            isOpen={timeMs === openMs}
            onClick={() => editor.take(suggestion)}
          />
        );
      })}
    </div>
  );
}

export function ItemLane({ editor, view, stretch }: LaneProps): ReactNode {
  const { t } = useTranslation();
  const openId = useStore(editor.state, (state) => state.draft.item?.id);
  return (
    <div className="items">
      {stretch.items.map((item) => {
        const { id, pauseMs, task } = item;
        const label = t(`author.timeline.item.${task.kind}`, { id, time: sourceClock(pauseMs, 2) });
        return (
          <Pin
            key={id}
            icon={KIND_ICONS[task.kind]}
            label={label}
            style={at(view, pauseMs)}
            isOpen={id === openId}
            onClick={() => editor.select(async () => item)}
          />
        );
      })}
    </div>
  );
}
