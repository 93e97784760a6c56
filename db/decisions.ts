import type { Decision } from '../shared/labels.ts';
import type { Database } from './connection.ts';

export function appendDecision(db: Database, itemKey: number, decision: Decision): void {
  db.run(
    `INSERT INTO decisions (id, item_key, revision, person_id, replaces, ruling, reason, saw, by_annotator,
       tags, after_reveal, spot_check, on_fewer_labels, restores, created_at)
     VALUES (@id, @itemKey, @revision, @personId, @replaces, @ruling, @reason, @saw, @byAnnotator,
       @tags, @afterReveal, @spotCheck, @onFewerLabels, @restores, @createdAt)`,
    {
      ...decision,
      itemKey,
      ruling: JSON.stringify(decision.ruling),
      saw: JSON.stringify(decision.saw),
      byAnnotator: Number(decision.byAnnotator),
      tags: JSON.stringify(decision.tags),
      afterReveal: Number(decision.afterReveal),
      spotCheck: Number(decision.spotCheck),
      onFewerLabels: Number(decision.onFewerLabels),
    },
  );
}

export type StoredDecision = Omit<Decision, 'ruling' | 'saw' | 'tags'> &
  Record<'ruling' | 'saw' | 'tags', string>;

export const DECISION_FIELDS = `id, revision, person_id AS personId, replaces, ruling, reason, saw,
  by_annotator AS byAnnotator, tags, after_reveal AS afterReveal, spot_check AS spotCheck, restores,
  on_fewer_labels AS onFewerLabels, created_at AS createdAt`;

export function toDecision(row: StoredDecision): Decision {
  return {
    ...row,
    ruling: JSON.parse(row.ruling),
    saw: JSON.parse(row.saw),
    byAnnotator: Boolean(row.byAnnotator),
    tags: JSON.parse(row.tags),
    afterReveal: Boolean(row.afterReveal),
    spotCheck: Boolean(row.spotCheck),
    onFewerLabels: Boolean(row.onFewerLabels),
  };
}

export function decisionsOfItem(db: Database, itemKey: number): Decision[] {
  const sql = `SELECT ${DECISION_FIELDS} FROM decisions WHERE item_key = ? ORDER BY key`;
  return db.all<StoredDecision>(sql, itemKey).map(toDecision);
}

export function countItemsRuledBy(db: Database, personId: string): number {
  return db.count('SELECT ruled AS count FROM work_counts WHERE person_id = ?', personId);
}
