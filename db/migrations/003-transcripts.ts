// Format 3: transcripts can be edited, and know where they came from.
export const transcriptsSchema = `
-- Edits name cues by key, and a bare rowid would change in a backup.
CREATE TABLE keyed_segments (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  source_key INTEGER NOT NULL REFERENCES sources,
  track TEXT NOT NULL,
  start_ms INTEGER NOT NULL,
  end_ms INTEGER NOT NULL,
  voice TEXT,
  text TEXT NOT NULL,
  -- JSON, where each word is timed.
  words TEXT
) STRICT;
INSERT INTO keyed_segments (source_key, track, start_ms, end_ms, voice, text, words)
  SELECT source_key, track, start_ms, end_ms, voice, text, words FROM segments ORDER BY rowid;
DROP TABLE segments;
ALTER TABLE keyed_segments RENAME TO segments;
CREATE INDEX segments_by_time ON segments (source_key, track, start_ms);
CREATE INDEX segments_by_length ON segments (source_key, track, end_ms - start_ms);
CREATE INDEX segments_by_voice ON segments (source_key, voice, start_ms);

-- Each change to a source's timed text, the attaching of a file included. An undo deletes the latest.
CREATE TABLE transcript_edits (
  key INTEGER PRIMARY KEY,
  source_key INTEGER NOT NULL REFERENCES sources,
  track TEXT NOT NULL,
  kind TEXT NOT NULL,
  -- Null on the command line.
  person_id TEXT REFERENCES people,
  created_at TEXT NOT NULL,
  -- For an attachment, JSON: the file and how it was read.
  origin TEXT,
  -- JSON: the keys that it wrote, the segments that it replaced and, if it changed them, whose the voices were.
  reversal TEXT NOT NULL
) STRICT;
CREATE INDEX transcript_edits_by_source ON transcript_edits (source_key, key);
CREATE INDEX transcript_edits_by_kind ON transcript_edits (source_key, track, kind);

-- An item's context or reference, as it was taken from words that have since been edited, and what they give now.
CREATE TABLE outdated_texts (
  item_key INTEGER NOT NULL REFERENCES items,
  part TEXT NOT NULL,
  was TEXT NOT NULL,
  now TEXT NOT NULL,
  -- What the transcript gave before. It differs from was where a person has changed the item's text.
  basis TEXT NOT NULL,
  PRIMARY KEY (item_key, part)
) STRICT, WITHOUT ROWID;`;
