// When each frame is shown. AVI, WMV and MPEG-PS leave that out for some or all of their frames.
import { ratioOf, type VideoInfo } from '../probe.ts';
import type { Packet } from './packets.ts';

/** An MPEG-4 packet this small says that the picture stays as it is, and decodes to no frame. */
const UNCODED_BYTES = 7;

export const storesEveryTime = ({ container }: VideoInfo): boolean =>
  !['avi', 'asf', 'mpeg'].includes(container);

/**
 * A decoder holds frames back to reorder them, and gives each the time of the packet that releases it.
 * Other containers allow for that. AVI does not, so its frames come out this many packets late.
 */
const lagOf = ({ container, picture }: VideoInfo): number =>
  container === 'avi' ? (picture.has_b_frames ?? 0) : 0;

const frameUsOf = ({ picture, steadyRate }: VideoInfo): number =>
  1e6 / (steadyRate ?? ratioOf(picture.r_frame_rate));

/** Each filter gives every frame the time of the one before it. */
function lagFilters(source: VideoInfo, lag: number): string[] {
  const takePreviousTime = `setpts='if(N,PREV_INPTS,PTS-${Math.round(frameUsOf(source))})'`;
  return ['settb=AVTB', ...Array.from({ length: lag }, () => takePreviousTime)];
}

/** Filters that give a source's decoded frames, in microseconds, the times that `frameTimesOf` lists. */
export function timingFilters(source: VideoInfo): string[] {
  if (source.steadyRate) return ['settb=AVTB', `setpts=STARTPTS+round(N*${frameUsOf(source)})`];
  return lagFilters(source, lagOf(source));
}

/** The same for an AVI copy of a steady source's packets, the first of which is decoded at `firstUs`. */
export function countedTimingFilters(source: VideoInfo, firstUs: number): string[] {
  const [heldBack, frameUs] = [source.picture.has_b_frames ?? 0, frameUsOf(source)];
  const place = `round(PTS/${frameUs})+${heldBack}`;
  return [...lagFilters(source, heldBack), `setpts=${firstUs}+round((${place})*${frameUs})`];
}

/** Gives packets evenly spaced times. The first of a file is taken at its word; after a seek, the majority is. */
export function countedPackets(source: VideoInfo, packets: Packet[], isFromStart: boolean): Packet[] {
  const [zeroUs, frameUs] = [Number(source.picture.start_time ?? 0) * 1e6, frameUsOf(source)];
  const firstPlaces = packets.map(({ dts }, index) => Math.round((dts - zeroUs) / frameUs) - index);
  const first = (isFromStart ? firstPlaces[0] : firstPlaces.sort((a, b) => a - b)[packets.length >> 1]) ?? 0;
  return packets.map((packet, index) => {
    const dts = Math.round(zeroUs + (first + index) * frameUs);
    return { ...packet, dts, pts: packet.pts === packet.dts ? dts : NaN };
  });
}

/** The times of the frames that decoding gives, ascending, from the first keyframe among the packets. */
export function frameTimesOf(source: VideoInfo, packets: Packet[]): number[] {
  const firstKey = packets.findIndex(({ isKey }) => isKey);
  const [key, ...rest] = firstKey < 0 ? [] : packets.slice(firstKey);
  if (!key) return [];
  const { codec_name, has_b_frames: heldBack = 0 } = source.picture;
  const shown = [key, ...rest].filter(
    ({ isHidden, size }) => !isHidden && !(codec_name === 'mpeg4' && size <= UNCODED_BYTES),
  );
  // Frames shown before the first keyframe refer to pictures that are not there.
  if (lagOf(source) === 0 && shown.every(({ pts }) => !Number.isNaN(pts)))
    return shown.flatMap(({ pts }) => (pts >= key.pts ? pts : [])).sort((a, b) => a - b);

  // A frame that is shown as soon as it is decoded releases no other, so it does not release the keyframe.
  const releasers = shown.slice(1).filter(({ pts, dts }) => pts !== dts);
  const firstUs = heldBack === 0 ? key.dts : releasers[heldBack - 1]?.dts;
  if (firstUs === undefined) return [];
  const steps = (count: number): number[] =>
    Array.from({ length: count }, (_, index) => Math.round((index + 1) * frameUsOf(source)));
  const released = shown.map(({ dts }) => dts).filter((dts) => dts >= firstUs);
  const before = steps(lagOf(source)).map((step) => firstUs - step);
  // The frames that the decoder still holds come next, unless the picture can have gaps.
  const after = steps(source.steadyRate ? heldBack : 0).map((step) => (released.at(-1) ?? firstUs) + step);
  return [...before.reverse(), ...released, ...after];
}
