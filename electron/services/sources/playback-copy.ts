// The file that the Author screen plays. Its clock is the source's, so it shows the frames that the cutter cuts.
import fs from 'node:fs/promises';
import type { Source } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import { DISTINCT_TIMES, shapeOf } from '../media/cutting/encode.ts';
import { timingFilters } from '../media/cutting/frame-times.ts';
import { seconds } from '../media/cutting/packets.ts';
import { AAC_FRAME_SAMPLES } from '../media/cutting/sound.ts';
import { isPlayableAsIs, ROUNDING_US } from '../media/cutting/source-window.ts';
import { inputArgs, runTool } from '../media/ffmpeg.ts';
import { probeVideo, ratioOf, type VideoInfo } from '../media/probe.ts';
import type { Project } from '../project/project.ts';
import { storedFrames, type StoredFrame } from './frames.ts';
import { cachedFile, confirmedVideo, type CachedFileKind } from './source-cache.ts';

/** Chromium reads an MP4's whole index on opening, and holds it. Matroska's lists only the keyframes. */
const LONGEST_MP4_MS = 10 * 60_000;
const LONGEST_SIDE = 960;
/** An encoder's run-up and padding, which a sound's stated length leaves out. */
const PADDING_SECONDS = 0.08;

/** Chromium closes up gaps in a sound, which would put it ahead of the clock. */
function isSoundFit({ sound, container, originUs }: VideoInfo): boolean {
  if (!sound) return true;
  const stored = (Number(sound.nb_frames) * AAC_FRAME_SAMPLES) / Number(sound.sample_rate);
  const excess = stored - Number(sound.duration);
  return (
    container.startsWith('mov') &&
    sound.codec_name === 'aac' &&
    originUs === 0 &&
    Number(sound.start_time) === 0 &&
    excess > -0.01 &&
    excess < PADDING_SECONDS
  );
}

/** Chromium fails after seeking to a keyframe whose neighbours refer to the previous group of pictures. */
function hasOpenGroups(frames: StoredFrame[]): boolean {
  return frames.some(
    ({ isKey, seconds: time }, index) => isKey && (frames[index + 1]?.seconds ?? time) < time,
  );
}

async function isPictureFit(video: VideoInfo, signal: AbortSignal): Promise<boolean> {
  if (!isPlayableAsIs(video)) return false;
  const frames = await storedFrames(video.file, String(video.picture.index), signal);
  const isReordered = frames.some((frame, index) => frame.seconds < (frames[index - 1]?.seconds ?? 0));
  // Reordered frames whose times never go backwards carry decoding times.
  const timesAreTrue = isReordered || !video.picture.has_b_frames;
  return (
    timesAreTrue && !hasOpenGroups(frames) && frames.every((frame) => frame.seconds >= 0 && !frame.isHidden)
  );
}

const isPlainShortMp4 = (video: VideoInfo): boolean =>
  video.container.startsWith('mov') &&
  video.durationMs <= LONGEST_MP4_MS &&
  video.originUs === 0 &&
  Number(video.picture.start_time) === 0 &&
  video.trackCount === 1 + Number(video.hasAudio);

/**
 * Matroska counts milliseconds, and a frame's time is rounded up so that every whole millisecond keeps its frame.
 * The muxer rounds to the nearest, so a copied picture is moved by as many ticks as stay under half of one.
 */
function nudgeUs({ picture }: VideoInfo): number {
  const tickUs = ratioOf(picture.time_base) * 1e6;
  return Math.floor(499 / tickUs) * tickUs;
}

function encodedPicture(video: VideoInfo): string[] {
  const { width, height } = shapeOf(video);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const even = (length: number): number => 2 * Math.ceil((length * scale) / 2);
  const filters = [
    ...timingFilters(video),
    `setpts=ceil((PTS-${ROUNDING_US})/1000)*1000,trim=start_pts=0`,
    DISTINCT_TIMES,
    `scale=${even(width)}:${even(height)}:out_range=tv,format=yuv420p,setsar=1`,
  ];
  const coding = '-fps_mode passthrough -enc_time_base:v 1/1000 -c:v libx264 -preset superfast -crf 25';
  return ['-vf', filters.join(','), ...coding.split(' '), '-g', '30', '-bf', '0'];
}

function soundArgs(video: VideoInfo): string[] {
  if (!video.sound) return [];
  const filters = 'aresample=48000:async=1:min_hard_comp=0.015';
  const channels = video.sound.channels === 1 ? '1' : '2';
  const coding = isSoundFit(video)
    ? ['-c:a', 'copy']
    : ['-af', filters, '-ac', channels, '-c:a', 'aac', '-aac_coder', 'fast'];
  // Given an encoder's run-up before 0, Chromium would move the whole clock.
  return ['-map', `0:${video.sound.index}`, ...coding, '-bsf:a', 'noise=amount=0:drop=lt(pts\\,0)'];
}

async function writeCopy(video: VideoInfo, isCopied: boolean, out: string, job: Job): Promise<void> {
  const total = Math.ceil(video.durationMs / 1000);
  const picture = isCopied ? ['-c:v', 'copy', '-copytb', '1'] : encodedPicture(video);
  const shiftUs = (isCopied ? nudgeUs(video) : 0) - video.originUs;
  const args = [
    ['-nostdin', '-progress', 'pipe:1', '-copyts', '-itsoffset', seconds(shiftUs), ...inputArgs(video.file)],
    ['-map', `0:${video.picture.index}`, ...picture, ...soundArgs(video)],
    ['-map_metadata', '-1', '-map_chapters', '-1', '-avoid_negative_ts', 'disabled'],
    ['-f', 'matroska', `file:${out}`],
  ];
  const onOutput = (text: string): void => {
    const [, us] = /out_time_us=(\d+)/.exec(text) ?? [];
    if (us) job.report({ step: 'converting', done: Math.min(total, Math.floor(Number(us) / 1e6)), total });
  };
  await runTool('ffmpeg', args.flat(), { file: video.file, signal: job.signal, onOutput });
}

/** An empty file means that the source can be played as it is. */
export const PLAYBACK: CachedFileKind = {
  suffix: 'playback-v2.mkv',
  async write(file, out, job) {
    const video = await probeVideo(file, job.signal);
    const isFit = await isPictureFit(video, job.signal);
    if (isFit && isSoundFit(video) && isPlainShortMp4(video)) return fs.writeFile(out, '');
    return writeCopy(video, isFit, out, job);
  },
};

export async function playbackFileOf(project: Project, source: Source, job: Job): Promise<string> {
  const video = await confirmedVideo(project, source, job.signal);
  const copy = await cachedFile(project, source, PLAYBACK, { ...job, urgency: 'waiting' });
  return (await fs.stat(copy)).size > 0 ? copy : video;
}
