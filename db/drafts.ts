import type { Item } from '../shared/items.ts';
import type { LabelDraft } from '../shared/labels.ts';
import { IS_LOCKED } from './blindness.ts';
import type { Database } from './connection.ts';

export function writeDraft(db: Database, personId: string, item: Item, draft: LabelDraft | null): void {
  db.run(
    'INSERT OR REPLACE INTO drafts (person_id, item_key, revision, draft) VALUES (?, ?, ?, ?)',
    personId,
    item.key,
    item.revision,
    draft && JSON.stringify(draft),
  );
}

/** Undefined unless the person has this revision open; null while they have entered nothing. */
export function readDraft(db: Database, personId: string, item: Item): LabelDraft | null | undefined {
  const row = db.get<{ draft: string | null }>(
    'SELECT draft FROM drafts WHERE person_id = ? AND item_key = ? AND revision = ?',
    personId,
    item.key,
    item.revision,
  );
  return row && JSON.parse(row.draft ?? 'null');
}

export function deleteDraft(db: Database, personId: string, item: Item): void {
  db.run('DELETE FROM drafts WHERE person_id = ? AND item_key = ?', personId, item.key);
}

/** An item on which the person began to correct their label, and neither saved nor discarded that. */
export function unsavedCorrectionId(db: Database, personId: string): string | null {
  const row = db.get<{ id: string }>(
    `SELECT items.id FROM drafts JOIN items ON items.key = drafts.item_key AND items.revision = drafts.revision
     WHERE drafts.person_id = @personId AND draft IS NOT NULL AND NOT items.withdrawn AND NOT ${IS_LOCKED}
       AND EXISTS (SELECT 1 FROM labels l WHERE l.item_key = items.key AND l.person_id = @personId AND l.revision = items.revision)`,
    { personId },
  );
  return row?.id ?? null;
}
