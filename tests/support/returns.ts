import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { fingerprintOf, formsOf } from '../../db/forms.ts';
import { findItem, insertItem } from '../../db/items.ts';
import { listPeople } from '../../db/people.ts';
import { readSettings } from '../../db/settings.ts';
import { ensureCastMember } from '../../db/cast.ts';
import { insertSource } from '../../db/sources.ts';
import { writeReturnFile } from '../../electron/services/packs/write-return.ts';
import type { Project } from '../../electron/services/project/project.ts';
import type { Judgement } from '../../shared/labels.ts';
import type { Return, ReturnedLabel } from '../../shared/packs/return.ts';
import { scratchFolder } from './files.ts';

/** Turn items, each on a source of its own whose video was never found. */
export function addItemsWithoutVideo({ db }: Project, ids: string[]) {
  db.write(() => {
    for (const id of ids) {
      const unfound = {
        hash: null,
        path: null,
        durationMs: null,
        hasAudio: false,
        size: null,
        modifiedMs: null,
      };
      const key = insertSource(db, { name: `${id}.mp4`, ...unfound });
      for (const description of ['host', 'guest']) ensureCastMember(db, key, description);
      const task = { kind: 'turn', target: 'guest', proposal: null } as const;
      insertItem(db, key, {
        id,
        startMs: 0,
        pauseMs: 1000,
        task,
        context: '',
        metadata: {},
        importedRow: null,
      });
    }
  });
}

export const returnedLabel = (
  item: string,
  judgement: Judgement,
  more: Partial<ReturnedLabel> = {},
): ReturnedLabel => ({
  id: randomUUID(),
  item,
  revision: 1,
  replaces: null,
  judgement,
  origin: 'app',
  informed: false,
  activeMs: 5000,
  createdAt: '2026-01-01T00:00:00.000Z',
  ...more,
});

function fingerprintOn(db: Project['db'], id: string, revision: number) {
  const item = findItem(db, id);
  const form = item && formsOf(db, item, revision).at(-1);
  return form ? fingerprintOf(db, form) : 'unknown';
}

/** Someone whom the project does not know gets their name as their id, and is added by the merge. */
export const returnOf = ({ db }: Project, personName: string, labels: ReturnedLabel[]): Return => ({
  homeProjectId: readSettings(db).id,
  packId: 'pack',
  personId: listPeople(db).find(({ name }) => name === personName)?.id ?? personName,
  personName,
  opened: labels.map(({ item, revision }) => ({
    item,
    revision,
    fingerprint: fingerprintOn(db, item, revision),
  })),
  labels,
});

export async function returnFile(contents: Return, file = path.join(scratchFolder(), 'labels.tpreturn')) {
  await writeReturnFile(file, contents);
  return file;
}
