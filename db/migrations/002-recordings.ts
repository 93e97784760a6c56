// What people were shown moves from sources to recordings, so that cuts of one recording guard each other.

const markRecording = (key: string): string =>
  `UPDATE recordings SET changed = (SELECT max(seen) + 1 FROM offer_lists)
   WHERE key = ${key} AND changed <= (SELECT max(seen) FROM offer_lists);`;

const ROWS_OF = { insert: ['new'], update: ['old', 'new'], delete: ['old'] };

function marksRecording(table: string, recordingOf: (row: string) => string): string {
  return Object.entries(ROWS_OF)
    .map(
      ([change, rows]) => `CREATE TRIGGER ${table}_${change}_marks AFTER ${change.toUpperCase()} ON ${table}
        BEGIN ${rows.map((row) => markRecording(recordingOf(row))).join(' ')} END;`,
    )
    .join('\n');
}

const ownRecording = (row: string): string => `${row}.recording_key`;
const recordingOfItem = (row: string): string =>
  `(SELECT recording_key FROM items WHERE key = ${row}.item_key)`;

const ON_A_RECORDING = ['items', 'exposures', 'hand_outs'];
const ON_AN_ITEM = ['assignments', 'disclosures', 'drafts'];

const oldTriggers = [...ON_A_RECORDING, ...ON_AN_ITEM]
  .flatMap((table) => Object.keys(ROWS_OF).map((change) => `${table}_${change}_marks`))
  .concat('labels_insert_marks', 'sources_path_marks');

export const recordingsSchema = `
${oldTriggers.map((name) => `DROP TRIGGER ${name};`).join('\n')}

-- A source is a whole recording, or a cut of one that need not be in the project.
CREATE TABLE recordings (
  key INTEGER PRIMARY KEY,
  -- Its SHA-256, or the name that an imported file gave it. Null while its video has never been found.
  identity TEXT UNIQUE,
  -- An offer list is behind on the recordings whose \`changed\` is above its \`seen\`.
  changed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX recordings_by_change ON recordings (changed);
INSERT INTO recordings (key, identity) SELECT key, hash FROM sources;

DROP INDEX sources_by_change;
ALTER TABLE sources DROP COLUMN changed;
ALTER TABLE sources ADD COLUMN recording_key INTEGER NOT NULL DEFAULT 0 REFERENCES recordings;
ALTER TABLE sources ADD COLUMN offset_ms INTEGER NOT NULL DEFAULT 0;
UPDATE sources SET recording_key = key;
CREATE INDEX sources_by_recording ON sources (recording_key);

-- These repeat the item's source, so that the checks on blindness can use an index.
ALTER TABLE items ADD COLUMN recording_key INTEGER NOT NULL DEFAULT 0 REFERENCES recordings;
ALTER TABLE items ADD COLUMN offset_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE items ADD COLUMN recording_pause_ms INTEGER AS (pause_ms + offset_ms);
UPDATE items SET recording_key = source_key;
CREATE INDEX items_by_recording ON items (recording_key, recording_pause_ms);

ALTER TABLE exposures RENAME TO old_exposures;
CREATE TABLE exposures (
  person_id TEXT NOT NULL REFERENCES people,
  recording_key INTEGER NOT NULL REFERENCES recordings,
  start_ms INTEGER NOT NULL,
  end_ms INTEGER NOT NULL,
  -- 'here', 'table' for a label made elsewhere, or the id of a pack or of one opened copy of it.
  place TEXT NOT NULL,
  PRIMARY KEY (person_id, recording_key, end_ms, start_ms, place)
) STRICT, WITHOUT ROWID;
INSERT INTO exposures (person_id, recording_key, start_ms, end_ms, place)
  SELECT person_id, source_key, start_ms, end_ms, 'here' FROM old_exposures;
DROP TABLE old_exposures;

ALTER TABLE hand_outs RENAME TO old_hand_outs;
CREATE TABLE hand_outs (
  person_id TEXT NOT NULL REFERENCES people,
  item_key INTEGER NOT NULL REFERENCES items,
  revision INTEGER NOT NULL,
  -- Format 1 recorded neither of these two. Its rows have 'format-1' and null.
  pack_id TEXT NOT NULL,
  fingerprint TEXT,
  recording_key INTEGER NOT NULL REFERENCES recordings,
  start_ms INTEGER NOT NULL,
  end_ms INTEGER NOT NULL,
  PRIMARY KEY (person_id, item_key, revision, pack_id)
) STRICT, WITHOUT ROWID;
INSERT INTO hand_outs (person_id, item_key, revision, pack_id, recording_key, start_ms, end_ms)
  SELECT person_id, item_key, revision, 'format-1', source_key, start_ms, end_ms FROM old_hand_outs;
DROP TABLE old_hand_outs;
CREATE INDEX hand_outs_by_item ON hand_outs (item_key, revision);
CREATE INDEX hand_outs_by_recording ON hand_outs (person_id, recording_key, end_ms, start_ms);

-- The revisions that may be labelled by people who know too much to do it blind.
CREATE TABLE informed_permits (
  item_key INTEGER NOT NULL REFERENCES items,
  revision INTEGER NOT NULL,
  person_id TEXT NOT NULL REFERENCES people,
  created_at TEXT NOT NULL,
  PRIMARY KEY (item_key, revision)
) STRICT, WITHOUT ROWID;

${ON_A_RECORDING.map((table) => marksRecording(table, ownRecording)).join('\n')}
${[...ON_AN_ITEM, 'informed_permits'].map((table) => marksRecording(table, recordingOfItem)).join('\n')}
CREATE TRIGGER labels_insert_marks AFTER INSERT ON labels BEGIN ${markRecording(recordingOfItem('new'))} END;
CREATE TRIGGER sources_path_marks AFTER UPDATE OF path ON sources BEGIN ${markRecording('new.recording_key')} END;`;
