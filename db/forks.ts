import type { Fork } from '../shared/commands/merge.ts';
import type { Database } from './connection.ts';

/** A condition on `labels`: the label is in a fork, and the lead's latest choice there was another label. */
export const IS_SET_ASIDE = `EXISTS (SELECT 1 FROM json_each((
  SELECT set_aside FROM fork_choices c WHERE c.item_key = labels.item_key AND c.person_id = labels.person_id
    AND c.revision = labels.revision ORDER BY c.key DESC LIMIT 1)) WHERE value = labels.id)`;

export interface ForkChoice {
  itemKey: number;
  revision: number;
  personId: string;
  setAside: string[];
  chosenBy: string;
}

export function appendForkChoice(db: Database, choice: ForkChoice): void {
  db.run(
    `INSERT INTO fork_choices (item_key, revision, person_id, set_aside, chosen_by, created_at)
     VALUES (@itemKey, @revision, @personId, @setAside, @chosenBy, @createdAt)`,
    { ...choice, setAside: JSON.stringify(choice.setAside), createdAt: new Date().toISOString() },
  );
}

/** Each person and item with several labels that nothing replaces; open ones first. */
export function listForks(db: Database): Fork[] {
  return db
    .all<Fork>(
      `SELECT items.id AS item, person_id AS personId, people.name, sum(NOT ${IS_SET_ASIDE}) = 1 AS settled
       FROM labels JOIN items ON items.key = item_key AND items.revision = labels.revision JOIN people ON people.id = person_id
       WHERE NOT items.withdrawn
         AND NOT EXISTS (SELECT 1 FROM labels later WHERE later.item_key = labels.item_key AND later.replaces = labels.id)
       GROUP BY item_key, person_id HAVING count(*) > 1 ORDER BY settled, item_key, people.name`,
    )
    .map((row) => ({ ...row, settled: Boolean(row.settled) }));
}
