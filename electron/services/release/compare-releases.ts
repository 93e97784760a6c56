import path from 'node:path';
import type { ReleaseComparison } from '../../../shared/commands/release.ts';
import type { Job } from '../../../shared/job.ts';
import { changedFields } from '../../../shared/release/compare.ts';
import type { ReleasedItem } from '../../../shared/release/record.ts';
import { RECORD_FILES } from '../../../shared/release/shared-files.ts';
import { hashFile } from '../media/hash.ts';
import { inSteps } from '../work/steps.ts';
import { readRelease } from './read-release.ts';

/** Compares the files that all layouts share. `shown` has both forms of every changed item. */
export async function compareReleases(
  beforeFolder: string,
  afterFolder: string,
  job: Job,
): Promise<{ comparison: ReleaseComparison; shown: ReleasedItem[] }> {
  const before = await readRelease(beforeFolder, job);
  const after = await readRelease(afterFolder, job);
  const comparison: ReleaseComparison = {
    versions: { before: before.manifest.dataset_version, after: after.manifest.dataset_version },
    added: [...after.items.keys()].filter((id) => !before.items.has(id)),
    removed: [],
    changed: [],
    unchanged: 0,
    otherFiles: [],
  };
  const shown: ReleasedItem[] = [];
  await inSteps([...before.items], 'checking', job, ([id, old]) => {
    const fresh = after.items.get(id);
    if (!fresh) return void comparison.removed.push(id);
    const fields = changedFields(old, fresh);
    if (fields.length === 0) return void comparison.unchanged++;
    comparison.changed.push({ id, fields });
    shown.push(old, fresh);
  });
  for (const name of Object.values(RECORD_FILES)) {
    const sumIn = (folder: string): Promise<string> => hashFile(path.join(folder, name), job.signal);
    if ((await sumIn(beforeFolder)) !== (await sumIn(afterFolder))) comparison.otherFiles.push(name);
  }
  return { comparison, shown };
}
