// Format 2: a label belongs to what was shown, and says whether it was given blind.
import type Sqlite from 'better-sqlite3';
import { joinNamesakes } from './002-people.ts';
import { recordingsSchema } from './002-recordings.ts';

const schema = `
-- The windows and questions that each revision has had, apart from an item's present ones.
CREATE TABLE past_forms (
  key INTEGER PRIMARY KEY,
  item_key INTEGER NOT NULL REFERENCES items,
  revision INTEGER NOT NULL,
  start_ms INTEGER NOT NULL,
  pause_ms INTEGER NOT NULL,
  task TEXT NOT NULL
) STRICT;
CREATE INDEX past_forms_by_item ON past_forms (item_key, revision);

ALTER TABLE labels ADD COLUMN informed INTEGER NOT NULL DEFAULT 0;
-- The pause that its annotator was shown, which a minor edit may since have moved.
ALTER TABLE labels ADD COLUMN pause_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decisions ADD COLUMN on_fewer_labels INTEGER NOT NULL DEFAULT 0;

-- What became known of a label apart from its own row: that it was blind, if a restore has taken the label
-- away, or that it was informed, if a later return showed that.
CREATE TABLE label_findings (
  label_id TEXT PRIMARY KEY,
  informed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Other ids that a person has in packs.
CREATE TABLE person_aliases (
  id TEXT PRIMARY KEY,
  person_id TEXT NOT NULL REFERENCES people
) STRICT, WITHOUT ROWID;

-- In an opened pack: its version, what each item was at home, and the items of earlier packs that it spoils.
ALTER TABLE opened_pack ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE opened_pack ADD COLUMN spoils TEXT NOT NULL DEFAULT '[]';
ALTER TABLE packed_prefixes ADD COLUMN fingerprint TEXT;

DELETE FROM offers;
DELETE FROM offer_lists;`;

const formsFromEdits = `
INSERT INTO past_forms (item_key, revision, start_ms, pause_ms, task)
  SELECT item_key, before ->> 'revision', before ->> 'startMs', before ->> 'pauseMs', before -> 'task'
  FROM item_edits WHERE before ->> 'revision' != after ->> 'revision'
    OR before ->> '$.task.question' != after ->> '$.task.question' ORDER BY edit_key`;

const FORMS = `(SELECT key AS place, item_key, revision, start_ms, pause_ms, task FROM past_forms
  UNION ALL SELECT 1e18, key, revision, start_ms, pause_ms, task FROM items)`;

/** A revision that was sent back ended as the next began. Each run goes one send-back further back. */
const formsFromSendBacks = `
INSERT INTO past_forms (item_key, revision, start_ms, pause_ms, task)
  SELECT item_key, revision, start_ms, pause_ms, task FROM (
    SELECT s.item_key, s.from_revision AS revision, f.start_ms, f.pause_ms, f.task, min(f.place)
    FROM send_backs s JOIN ${FORMS} f ON f.item_key = s.item_key AND f.revision = s.to_revision
    GROUP BY s.item_key, s.from_revision) found
  WHERE NOT EXISTS (SELECT 1 FROM past_forms p
    WHERE p.item_key = found.item_key AND p.revision = found.revision AND p.task = found.task)`;

const labelsKnowTheirPause = `
UPDATE labels SET pause_ms = coalesce(
  (SELECT pause_ms FROM past_forms p WHERE p.item_key = labels.item_key AND p.revision = labels.revision),
  (SELECT pause_ms FROM items WHERE key = labels.item_key))`;

/** Whoever labelled an item elsewhere has seen its window. */
const exposuresFromTables = `
INSERT OR IGNORE INTO exposures (person_id, recording_key, start_ms, end_ms, place)
  SELECT person_id, recording_key, start_ms, labels.pause_ms, 'table'
  FROM labels JOIN items ON items.key = item_key WHERE origin = 'imported' AND labels.pause_ms > start_ms`;

function withUpdatesAllowed(sqlite: Sqlite.Database, work: () => void): void {
  const guards = sqlite
    .prepare<[], { name: string; sql: string }>(
      `SELECT name, sql FROM sqlite_schema WHERE type = 'trigger' AND name GLOB '*_no_update'`,
    )
    .all();
  for (const { name } of guards) sqlite.exec(`DROP TRIGGER ${name}`);
  work();
  for (const { sql } of guards) sqlite.exec(sql);
}

export function toFormatTwo(sqlite: Sqlite.Database): void {
  sqlite.exec(recordingsSchema);
  sqlite.exec(schema);
  sqlite.exec(formsFromEdits);
  while (sqlite.prepare(formsFromSendBacks).run().changes > 0);
  withUpdatesAllowed(sqlite, () => {
    sqlite.exec(labelsKnowTheirPause);
    joinNamesakes(sqlite);
  });
  sqlite.exec(exposuresFromTables);
}
