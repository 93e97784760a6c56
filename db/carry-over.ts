// Copies the record of what people were shown into a restored database: a restore undoes work, but not what they saw.
import type { Item } from '../shared/items.ts';
import { nameKey } from '../shared/people.ts';
import { insertAssignment } from './assignments.ts';
import { insertDisclosure, PLACES } from './blindness.ts';
import type { Database } from './connection.ts';
import { findForm } from './forms.ts';
import { formatOneFingerprint } from './hand-outs.ts';
import { findItem } from './items.ts';
import { readPassphrase, writePassphrase } from './passphrases.ts';
import { findPersonWithId, insertAlias, listPeople, upsertPerson } from './people.ts';
import { placeOfVideo } from './recordings.ts';
import { appendReveal, hasRevealed, revealsOfItem } from './reveals.ts';
import { getSource } from './sources.ts';

/** People who are in the backup keep its roles, but take their latest names so that no two names clash. */
function carryPeople(from: Database, into: Database): void {
  const people = listPeople(from);
  const restored = new Map(listPeople(into).map((person) => [person.id, person]));
  const unknownSince = [...restored.values()].filter(({ id }) => !people.some((person) => person.id === id));
  for (const { id } of people) into.run('UPDATE people SET name = id WHERE id = ?', id);
  for (const person of people) {
    const before = restored.get(person.id);
    const namesake = unknownSince.find(({ name }) => nameKey(name) === nameKey(person.name));
    if (before) upsertPerson(into, { ...before, name: namesake ? before.name : person.name });
    else if (namesake) insertAlias(into, person.id, namesake.id);
    else if (!findPersonWithId(into, person.id)) {
      upsertPerson(into, person);
      const passphrase = readPassphrase(from, person.id);
      if (passphrase) writePassphrase(into, person.id, passphrase);
    }
  }
  for (const { id, personId } of from.all<{ id: string; personId: string }>(
    'SELECT id, person_id AS personId FROM person_aliases',
  )) {
    const person = findPersonWithId(into, personId);
    if (person) insertAlias(into, id, person.id);
  }
}

interface Exposure {
  personId: string;
  recordingKey: number;
  startMs: number;
  endMs: number;
  place: string;
}

const EXPOSURE_FIELDS =
  'person_id AS personId, s.recording_key AS recordingKey, s.start_ms AS startMs, end_ms AS endMs';

/** Adds a recording that the restored database lacks, so that the exposure still counts if its video is added again. */
function carryExposure(from: Database, into: Database, exposure: Exposure): void {
  const sql = 'SELECT identity FROM recordings WHERE key = ?';
  const identity = from.get<{ identity: string | null }>(sql, exposure.recordingKey)?.identity;
  const personId = findPersonWithId(into, exposure.personId)?.id;
  if (!identity || !personId) return;
  into.run(
    `INSERT OR IGNORE INTO exposures (person_id, recording_key, start_ms, end_ms, place)
     VALUES (@personId, @recordingKey, @offsetMs + @startMs, @offsetMs + @endMs, @place)`,
    { ...exposure, ...placeOfVideo(into, identity), personId },
  );
}

function carryExposures(from: Database, into: Database): void {
  for (const exposure of from.all<Exposure>(`SELECT ${EXPOSURE_FIELDS}, place FROM exposures s`))
    carryExposure(from, into, exposure);
}

/** If the restored database lacks the item as it was packed, its window is recorded as seen instead. */
function carryHandOuts(from: Database, into: Database): void {
  const handOuts = from.all<Exposure & { id: string; revision: number; fingerprint: string | null }>(
    `SELECT ${EXPOSURE_FIELDS}, pack_id AS place, id, s.revision, fingerprint
     FROM hand_outs s JOIN items ON key = item_key`,
  );
  for (const handOut of handOuts) {
    const [item, personId] = [findItem(into, handOut.id), findPersonWithId(into, handOut.personId)?.id];
    const shown = handOut.fingerprint ?? formatOneFingerprint(from, handOut.personId, handOut);
    const form = item && shown && findForm(into, item, handOut.revision, shown);
    if (!form || !personId) {
      carryExposure(from, into, handOut);
      continue;
    }
    insertAssignment(into, personId, form, 'pack');
    into.run(
      `INSERT OR IGNORE INTO hand_outs (person_id, item_key, revision, pack_id, fingerprint, recording_key, start_ms, end_ms)
       VALUES (@personId, @key, @revision, @place, @fingerprint, @recordingKey, @offsetMs + @startMs, @offsetMs + @pauseMs)`,
      { ...handOut, ...form, personId },
    );
  }
}

/** The item under the same id, provided that it is on the same video. */
function counterpartOf(from: Database, into: Database, item: Item): Item | null {
  const same = findItem(into, item.id);
  return same && getSource(into, same.sourceKey).hash === getSource(from, item.sourceKey).hash ? same : null;
}

function carryDisclosures(from: Database, into: Database): void {
  const disclosures = from.all<{ id: string; personId: string }>(
    'SELECT DISTINCT id, person_id AS personId FROM disclosures JOIN items ON key = item_key',
  );
  for (const { id, personId } of disclosures) {
    const [item, person] = [findItem(from, id), findPersonWithId(into, personId)];
    if (!item || !person) continue;
    const same = counterpartOf(from, into, item);
    if (same) insertDisclosure(into, person.id, same);
    const reveal = revealsOfItem(from, item.key).find((act) => act.personId === personId);
    if (same && reveal && !hasRevealed(into, same.key, person.id))
      appendReveal(into, same.key, { ...reveal, revision: same.revision, personId: person.id });
    if (same?.pauseMs === item.pauseMs) continue;
    // An exposure just past the pause bars the person from the item if it is created again.
    const pauseMs = item.offsetMs + item.pauseMs;
    carryExposure(from, into, {
      ...item,
      personId,
      startMs: pauseMs,
      endMs: pauseMs + 1,
      place: PLACES.here,
    });
  }
}

/** Keeps whether each label was blind, so that merging its return again gives the same result. */
function carryLabelFindings(from: Database, into: Database): void {
  const findings = from.all<{ id: string; informed: number }>(
    'SELECT label_id AS id, informed FROM label_findings UNION ALL SELECT id, informed FROM labels',
  );
  for (const finding of findings)
    into.run(
      `INSERT INTO label_findings (label_id, informed)
       SELECT @id, @informed WHERE @informed OR NOT EXISTS (SELECT 1 FROM labels WHERE id = @id)
       ON CONFLICT DO UPDATE SET informed = max(informed, excluded.informed)`,
      finding,
    );
}

/** Run in this order, each in its own transaction, so that one damaged table loses only its own part. */
export const CARRIED_OVER = [
  carryPeople,
  carryExposures,
  carryHandOuts,
  carryDisclosures,
  carryLabelFindings,
];
