import type { Guidelines } from '../shared/commands/guidelines.ts';
import { defaultGuidelines } from '../shared/guidelines/en.ts';
import type { Database } from './connection.ts';

const NEWEST_FIRST = 'SELECT version, text FROM guidelines ORDER BY version DESC';

/** The defaults are version 1 until something is stored. */
export function currentGuidelines(db: Database): Guidelines {
  return db.get<Guidelines>(`${NEWEST_FIRST} LIMIT 1`) ?? { version: 1, text: defaultGuidelines };
}

/** Every version, the newest first. */
export function guidelineVersions(db: Database): Guidelines[] {
  const stored = db.all<Guidelines>(NEWEST_FIRST);
  return stored.length > 0 ? stored : [currentGuidelines(db)];
}

/** A version that is stored already stays as it is. */
export function storeGuidelines(db: Database, { version, text }: Guidelines): void {
  db.run('INSERT OR IGNORE INTO guidelines (version, text) VALUES (?, ?)', version, text);
}

export function recordReading(db: Database, personId: string, version: number): void {
  db.run('INSERT OR REPLACE INTO guideline_readings (person_id, version) VALUES (?, ?)', personId, version);
}

export function versionReadBy(db: Database, personId: string): number | null {
  const row = db.get<{ version: number }>(
    'SELECT version FROM guideline_readings WHERE person_id = ?',
    personId,
  );
  return row?.version ?? null;
}
