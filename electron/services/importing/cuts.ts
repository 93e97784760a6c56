// What a file says of the recordings that its videos were cut from.
import path from 'node:path';
import { descriptionKey } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import type { ReleasedItem } from '../../../shared/release/record.ts';
import { headingKey } from '../../../shared/tables/header.ts';
import type { ImportedItem } from '../../../shared/tables/item-row.ts';
import { readTableTime, type DecimalMark } from '../../../shared/tables/times.ts';
import { videoNameOf } from '../release/contents.ts';
import { forEachReleasedItem, hasManifest, readReleaseManifest } from '../release/read-release.ts';

const RECORDING_FIELDS = ['source_sha256', 'recording', 'source_video', 'source', '原视频'].map(headingKey);
const START_FIELDS = ['source_start', 'recording_start', '原视频开始'].map(headingKey);

/** For a row whose other columns name a recording and the place in it. */
export function withStatedCut(row: ImportedItem, mark: DecimalMark | null): ImportedItem {
  const fields = new Map(
    Object.entries(row.metadata).map(([title, value]) => [headingKey(title), String(value)]),
  );
  const [recording, start] = [RECORDING_FIELDS, START_FIELDS].map((keys) =>
    keys.map((key) => fields.get(key)).find(Boolean),
  );
  if (!recording || !start) return row;
  const startMs = readTableTime('source_start', start, mark).ms;
  return { ...row, cutFrom: { recording: recording.normalize('NFC').toLowerCase(), startMs } };
}

type Released = Pick<ReleasedItem, 'source' | 'window'> & { target?: string };

/** Adds what the benchmark's rows have no field for, the article of a target included. */
export function withReleased(row: ImportedItem, { source, window, target }: Released): ImportedItem {
  const { sha256, ...provenance } = source;
  const { task } = row;
  const isSame = task.kind === 'turn' && target && descriptionKey(target) === descriptionKey(task.target);
  return {
    ...row,
    provenance,
    ...(isSame && { task: { ...task, target } }),
    ...(sha256 && { cutFrom: { recording: sha256, startMs: Math.round(window.start * 1000) } }),
  };
}

/** A table or level file inside a release gets from `items.jsonl` what importing the release would. */
export async function releaseAround(file: string, job: Job): Promise<(row: ImportedItem) => ImportedItem> {
  const beside = path.dirname(path.resolve(file));
  const folder = [beside, path.dirname(beside)].find(hasManifest);
  const byVideo = new Map<string, Released>();
  const keep = (item: ReleasedItem): unknown =>
    byVideo.set(videoNameOf(item), {
      source: item.source,
      window: item.window,
      ...(item.kind === 'turn' && { target: item.target }),
    });
  try {
    if (folder) await forEachReleasedItem(folder, await readReleaseManifest(folder), job, keep);
  } catch {
    // The file that was asked for can be read without the rest of the release.
    job.signal.throwIfAborted();
  }
  return (row) => {
    const released = byVideo.get(row.video);
    return released ? withReleased(row, released) : row;
  };
}
