// Numbered clips in the forms that teams really bring.
import fs from 'node:fs';
import path from 'node:path';
import { decodedTimes, ffmpeg, ffprobe, frameNumbers, numberedFrames, range } from './clips.ts';

export interface Footage {
  extension: string;
  picture: string;
  /** Null for none. */
  sound?: string | null;
  rate?: string;
  size?: string;
  /** A filter after numbering, and whether it keeps frame `n`. */
  filter?: string;
  keeps?: (frame: number) => boolean;
  muxing?: string;
  soundStartsAt?: number;
  soundTracks?: number;
  rotated?: boolean;
  /** Whether most of it must be copied and not encoded again. */
  copies?: boolean;
  shownAs?: [number, number];
}

const h264 = '-c:v libx264 -preset veryfast -pix_fmt yuv420p -g 24 -bf 3 -b_strategy 0 -sc_threshold 0';
const hevc = '-c:v libx265 -preset ultrafast -x265-params log-level=none:keyint=24';
const mpeg4 = '-c:v mpeg4 -q:v 3 -g 12 -bf 2';
const mpeg2 = '-c:v mpeg2video -q:v 3 -g 12 -bf 2';
const pcm = '-c:a pcm_s16le';
const mp2 = '-c:a mp2 -b:a 192k';
const wma = '-c:a wmav2 -b:a 192k';
/** Plain bars are so small that one block of MPEG-PS holds many frames, and only the first has a time. Grain undoes that. */
const grain = 'format=yuv420p,noise=c0s=30:c0f=t';
const uneven = {
  filter: "select='lt(mod(n,10),4)+eq(mod(n,10),6)'",
  keeps: (frame: number) => frame % 10 < 4 || frame % 10 === 6,
};

export const FOOTAGE: Record<string, Footage> = {
  'H.264 in MP4': { extension: 'mp4', picture: h264, copies: true },
  'H.264 baseline, mono at 16 kHz': {
    extension: 'mp4',
    picture: '-c:v libx264 -profile:v baseline -pix_fmt yuv420p -g 24',
    sound: '-c:a aac -ar 16000',
    copies: true,
  },
  '29.97 fps in MOV, PCM': {
    extension: 'mov',
    picture: h264,
    rate: '30000/1001',
    sound: '-c:a pcm_s16le -ac 2 -ar 44100',
    copies: true,
  },
  '23.976 fps in MKV, AC-3 5.1': {
    extension: 'mkv',
    picture: h264,
    rate: '24000/1001',
    sound: '-c:a ac3 -ac 6',
    copies: true,
  },
  '60 fps, two sound tracks': { extension: 'mp4', picture: h264, rate: '60', soundTracks: 2, copies: true },
  'MPEG-TS from 1,000 s': { extension: 'ts', picture: h264, muxing: '-output_ts_offset 1000', copies: true },
  'MKV from 7 s': {
    extension: 'mkv',
    picture: h264,
    sound: '-c:a flac',
    muxing: '-output_ts_offset 7',
    copies: true,
  },
  'open GOPs': { extension: 'mp4', picture: `${h264} -x264-params open-gop=1` },
  'variable frame rate': { extension: 'mp4', picture: h264, rate: '30', ...uneven, copies: true },
  'sound that starts late': {
    extension: 'mkv',
    picture: h264,
    sound: '-c:a pcm_s16le',
    soundStartsAt: 0.6,
    copies: true,
  },
  'no sound': { extension: 'mp4', picture: h264, sound: null, copies: true },
  rotated: { extension: 'mp4', picture: h264, filter: 'transpose=clock', rotated: true },
  'wide pixels': { extension: 'mp4', picture: h264, filter: 'setsar=2', shownAs: [384, 108] },
  '10-bit H.264': { extension: 'mkv', picture: h264.replace('yuv420p', 'yuv420p10le') },
  '10-bit HEVC': { extension: 'mp4', picture: `${hevc} -pix_fmt yuv420p10le` },
  'VP9 of odd size in WebM, Opus': {
    extension: 'webm',
    picture: '-c:v libvpx-vp9 -pix_fmt yuv420p -deadline realtime -cpu-used 8 -g 24',
    sound: '-c:a libopus',
    size: '191x107',
  },
  AV1: { extension: 'mkv', picture: '-c:v libaom-av1 -pix_fmt yuv420p -usage realtime -cpu-used 8 -g 24' },
  ProRes: { extension: 'mov', picture: '-c:v prores_ks -profile:v 0', sound: '-c:a pcm_s24le' },
  'MPEG-4 in AVI, MP3': {
    extension: 'avi',
    picture: '-c:v mpeg4 -q:v 3 -g 24',
    sound: '-c:a libmp3lame -b:a 192k',
  },
  'MPEG-4 with B-frames in AVI': {
    extension: 'avi',
    picture: mpeg4,
    sound: pcm,
  },
  'H.264 in AVI': { extension: 'avi', picture: h264, sound: pcm },
  'open GOPs at 29.97 fps in AVI': {
    extension: 'avi',
    picture: `${h264} -x264-params open-gop=1`,
    rate: '30000/1001',
    sound: pcm,
  },
  'dropped frames in AVI': { extension: 'avi', picture: h264, rate: '30', ...uneven, sound: pcm },
  'Xvid in AVI': { extension: 'avi', picture: '-c:v libxvid -q:v 3 -g 12 -bf 2', sound: pcm },
  'MPEG-2 in MPEG-PS': { extension: 'mpg', picture: mpeg2, sound: mp2 },
  'grainy MPEG-2 at 29.97 fps in MPEG-PS': {
    extension: 'mpg',
    picture: mpeg2,
    rate: '30000/1001',
    filter: grain,
    sound: mp2,
  },
  'H.264 in MPEG-PS': { extension: 'mpg', picture: h264, sound: mp2 },
  'PAL DVD': {
    extension: 'vob',
    picture: '-target pal-dvd -bf 2 -fps_mode cfr',
    sound: '-c:a ac3',
    shownAs: [1024, 576],
  },
  'H.264 in WMV': { extension: 'wmv', picture: h264, sound: wma },
  'MPEG-4 in WMV': { extension: 'wmv', picture: mpeg4, sound: wma },
  'WMV 8': { extension: 'wmv', picture: '-c:v wmv2 -q:v 3 -g 12', sound: wma },
  'H.264 in FLV': { extension: 'flv', picture: h264, copies: true },
  'Sorenson in FLV, MP3': {
    extension: 'flv',
    picture: '-c:v flv -q:v 3 -g 12',
    sound: '-c:a libmp3lame -ar 44100 -b:a 192k',
  },
};

export const FOOTAGE_SECONDS = 5;

const encoders = ffmpeg('-encoders').toString();

/** Not every build of ffmpeg can write Xvid. */
export const canMake = ({ picture }: Footage) => !picture.includes('libxvid') || encoders.includes('libxvid');

/** Frame numbers with their times in ms from the source's start. Muxers round and shift times, so the file is read. */
export function sourceFrames(file: string, { rate = '25', keeps = () => true, extension, picture }: Footage) {
  const [frames, per = 1] = rate.split('/').map(Number);
  const frameMs = (1000 * per) / frames!;
  // Xvid's encoder loses some of the last frames.
  const numbers = picture.includes('libxvid')
    ? frameNumbers(file)
    : range(0, Math.ceil((FOOTAGE_SECONDS * frames!) / per)).filter(keeps);
  const origin = Math.max(0, Number(ffprobe(file, '-show_format').format.start_time ?? 0));
  let times = decodedTimes(file);
  // AVI shows its nth frame at the place of its nth packet.
  if (extension === 'avi') {
    times = ffprobe(file, '-select_streams', 'v', '-show_entries', 'packet=dts_time').packets.map(
      (packet: { dts_time: string }) => Number(packet.dts_time),
    );
    // Xvid leaves the places after its first packet empty while it looks ahead.
    if (picture.includes('libxvid')) times[0] = times[1]! - frameMs / 1000;
  }
  // These leave some frames without a time.
  if (['mpg', 'vob', 'wmv'].includes(extension))
    times = numbers.map((number) => times[0]! + (number * frameMs) / 1000);
  return {
    frameMs,
    frames: times.map((time, index) => ({
      number: numbers[index]!,
      ms: Math.round((time - origin) * 1e5) / 100,
    })),
  };
}

export function makeFootage(folder: string, footage: Footage, tone: string) {
  const {
    extension,
    picture,
    sound = '-c:a aac -b:a 192k',
    rate = '25',
    size,
    filter,
    muxing = '',
    soundStartsAt = 0,
    soundTracks = 1,
  } = footage;
  const file = path.join(folder, `source.${extension}`);
  const frames = [numberedFrames(FOOTAGE_SECONDS, rate, size), filter].filter(Boolean).join(',');
  const soundArgs = [
    '-f',
    'lavfi',
    '-i',
    `${tone},atrim=start=${soundStartsAt}`,
    '-f',
    'lavfi',
    '-i',
    `anullsrc=r=48000:d=${FOOTAGE_SECONDS}`,
  ];
  const maps = ['0', '1', '2'].slice(0, sound ? 1 + soundTracks : 1).flatMap((input) => ['-map', input]);
  const coding = `${picture} ${sound ?? ''} ${muxing}`.split(' ').filter(Boolean);
  ffmpeg(
    '-copyts',
    '-f',
    'lavfi',
    '-i',
    frames,
    ...soundArgs,
    ...maps,
    '-fps_mode',
    'passthrough',
    ...coding,
    file,
  );
  if (footage.rotated) markRotated(file);
  return file;
}

/** Writes the matrix of a quarter turn anticlockwise into the first track, as ffmpeg's option for it varies by version. */
function markRotated(file: string) {
  const bytes = fs.readFileSync(file);
  const matrix = bytes.indexOf('tkhd', bytes.lastIndexOf('moov')) + 44;
  [0, -0x10000, 0, 0x10000, 0].forEach((value, index) => bytes.writeInt32BE(value, matrix + 4 * index));
  fs.writeFileSync(file, bytes);
}
