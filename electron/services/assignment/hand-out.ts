import { randomUUID } from 'node:crypto';
import { awaitedItemIds, insertAssignment, packableItems } from '../../../db/assignments.ts';
import { recordHandOut } from '../../../db/hand-outs.ts';
import { spoils, type Item } from '../../../shared/items.ts';
import type { Project } from '../project/project.ts';

/**
 * What a pack made now would hold, ascending within a recording. An item is held back while it would
 * spoil one that is still out in an earlier pack, or one that is itself held back.
 */
export function nextPack(project: Project, personId: string): { items: Item[]; repeats: boolean } {
  return project.db.read(() => {
    const fresh: Item[] = [];
    const stillOut: Item[] = [];
    const awaited = awaitedItemIds(project.db, personId).map((id) => project.item(id));
    for (const { id, isHandedOut } of packableItems(project.db, personId)) {
      const item = project.item(id);
      if (isHandedOut) stillOut.push(item);
      else (awaited.some((earlier) => spoils(item, earlier)) ? awaited : fresh).push(item);
    }
    // Asking for a pack when nothing is new means that the last one was lost, so its items go out again.
    const repeats = fresh.length === 0 && stillOut.length > 0;
    return { items: repeats ? stillOut : fresh, repeats };
  });
}

/** Assigns the next pack's items to the person, and records their windows as seen by them. */
export function handOutForPack(project: Project, personId: string, packId: string = randomUUID()): Item[] {
  const { db } = project;
  return db.write(() => {
    const { items } = nextPack(project, personId);
    for (const item of items) {
      insertAssignment(db, personId, item, 'pack');
      recordHandOut(db, personId, packId, item);
    }
    return items;
  });
}
