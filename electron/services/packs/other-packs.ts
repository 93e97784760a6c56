// Marks the items that one person's packs on this computer spoil for each other. Merging catches other cases.
import fs from 'node:fs';
import path from 'node:path';
import { insertDisclosure, isSpoiled } from '../../../db/blindness.ts';
import type { Database } from '../../../db/connection.ts';
import { allItems, findItem } from '../../../db/items.ts';
import { packIdentityIn, readPackTerms } from '../../../db/opened-pack.ts';
import { permitInformed } from '../../../db/stranding.ts';
import type { RevisionRef } from '../../../shared/items.ts';
import { PREFIX_FOLDER } from '../../../shared/packs/pack.ts';
import { databaseFileOf, openProject, type Project } from '../project/project.ts';

/** An existing blind label is locked in both modes. With `informed`, the person can still give a first label. */
export function markSpoiled(
  db: Database,
  personId: string,
  { id, revision }: RevisionRef,
  labels: 'informed' | 'locked',
): void {
  const item = findItem(db, id);
  if (item?.revision !== revision) return;
  insertDisclosure(db, personId, item);
  if (labels === 'informed') permitInformed(db, item, personId);
}

function guardEachOther(opened: Database, earlier: Database, personId: string): void {
  const seenPast = allItems(earlier).filter((item) => isSpoiled(earlier, personId, item));
  const holds = (db: Database, { id, revision }: RevisionRef): boolean =>
    findItem(db, id)?.revision === revision;
  // An item that is in both packs was sent again because its label is still wanted, so it is not locked.
  opened.write(() => {
    for (const item of seenPast) markSpoiled(opened, personId, item, 'informed');
    for (const item of readPackTerms(earlier).spoils)
      markSpoiled(opened, personId, item, holds(earlier, item) ? 'informed' : 'locked');
  });
  earlier.write(() => {
    for (const item of readPackTerms(opened).spoils)
      markSpoiled(earlier, personId, item, holds(opened, item) ? 'informed' : 'locked');
  });
}

/** Looks among these folders for the person's other packs from the same project. */
export function guardAgainstOtherPacks({ db, pack }: Project, folders: string[]): void {
  for (const folder of new Set(folders)) {
    if (!pack || !fs.existsSync(path.join(folder, PREFIX_FOLDER))) continue;
    let other: Project | undefined;
    try {
      const { packId, homeProjectId, personId } = packIdentityIn(databaseFileOf(folder)) ?? pack;
      if (packId === pack.packId || homeProjectId !== pack.homeProjectId || personId !== pack.personId)
        continue;
      other = openProject(folder);
      guardEachOther(db, other.db, personId);
    } catch {
      // Another pack's damaged project must not keep this one shut.
    } finally {
      other?.close();
    }
  }
}
