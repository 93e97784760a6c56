// Has ffmpeg write one stream's packets to a file, and list them.

import fs from 'node:fs/promises';
import path from 'node:path';
import type { Job } from '../../../../shared/job.ts';
import { runTool } from '../ffmpeg.ts';
import type { VideoInfo } from '../probe.ts';

/** Times here are microseconds on the file's own clock. */
export interface Packet {
  /** NaN if the file does not say when the frame is shown. */
  pts: number;
  dts: number;
  isKey: boolean;
  /** Stored, but hidden by an edit list. */
  isHidden: boolean;
  file: string;
  offset: number;
  size: number;
}

/** What the steps of one cut share. */
export interface Cut {
  source: VideoInfo;
  startUs: number;
  endUs: number;
  scratch: string;
  signal: AbortSignal;
  report: Job['report'];
}

export const seconds = (microseconds: number): string => (microseconds / 1e6).toFixed(6);

/** Starts reading at a keyframe at or before a time of the file's own clock. */
export function seekArgs({ source }: Cut, us: number): string[] {
  return us > source.originUs ? ['-seek_timestamp', '1', '-noaccurate_seek', '-ss', seconds(us)] : [];
}

const ADTS_HEADER_BYTES = 7;
/** How ffmpeg lists a time that is missing. */
const NO_TIME = '-9223372036854775808';

function parseListing(listing: string, file: string, headerBytes: number): Packet[] {
  const [, numerator, denominator] = /^#tb 0: (\d+)\/(\d+)/m.exec(listing) ?? [];
  const toUs = (ticks: string | undefined): number =>
    ticks === NO_TIME ? NaN : Math.round((Number(ticks) * Number(numerator) * 1e6) / Number(denominator));
  let offset = 0;
  return [...listing.matchAll(/^0, +(-?\d+), +(-?\d+), +-?\d+, +(\d+), 0x\w+(?:, F=(0x\w+))?/gm)].map(
    ([, dts, pts, bytes, flags = '1']) => {
      const size = Number(bytes) + headerBytes;
      offset += size;
      return {
        pts: toUs(pts),
        dts: toUs(dts),
        isKey: Boolean(Number(flags) & 1),
        isHidden: Boolean(Number(flags) & 4),
        file,
        offset: offset - size,
        size,
      };
    },
  );
}

export interface Extraction {
  args: string[];
  /** Its extension is its format; `withBytes` can read `h264` and `adts`. Without it the packets are only listed. */
  name?: string;
  onPackets?: (count: number) => void;
}

/**
 * The list goes to our pipe line by line. That is the progress, and it is also what ends ffmpeg
 * if this process is killed: its next line has nowhere to go.
 */
export async function extractPackets(cut: Cut, { args, name, onPackets }: Extraction): Promise<Packet[]> {
  const format = name?.split('.')[1];
  const outputs = [
    '[f=framecrc:flush_packets=1:onfail=abort]pipe:1',
    ...(name ? [`[f=${format}:onfail=abort]${name}`] : []),
  ];
  const { stdout } = await runTool(
    'ffmpeg',
    ['-nostdin', '-y', '-copyts', ...args, '-avoid_negative_ts', 'disabled', '-f', 'tee', outputs.join('|')],
    {
      file: cut.source.file,
      signal: cut.signal,
      cwd: cut.scratch,
      onOutput: (text) => onPackets?.(text.match(/^0,/gm)?.length ?? 0),
    },
  );
  const file = path.join(cut.scratch, name ?? '');
  const packets = parseListing(stdout, file, format === 'adts' ? ADTS_HEADER_BYTES : 0);
  const last = packets.at(-1);
  const isBare = format === 'h264' || format === 'adts';
  if (isBare && last && (await fs.stat(file)).size !== last.offset + last.size)
    throw new Error(`${name} differs from its list of packets`);
  return packets;
}

const BLOCK_BYTES = 2 << 20;

/** Each packet with its bytes. Neighbours in a file are read in one block. */
export async function* withBytes(packets: Packet[]): AsyncGenerator<[Packet, Buffer]> {
  const blocks = Map.groupBy(packets, ({ file, offset }) => `${Math.floor(offset / BLOCK_BYTES)} ${file}`);
  for (const neighbours of blocks.values()) {
    const [first, last] = [neighbours[0], neighbours.at(-1)] as [Packet, Packet];
    const block = Buffer.allocUnsafe(last.offset + last.size - first.offset);
    await using handle = await fs.open(first.file);
    await handle.read(block, 0, block.length, first.offset);
    for (const packet of neighbours) {
      const start = packet.offset - first.offset;
      yield [packet, block.subarray(start, start + packet.size)];
    }
  }
}
