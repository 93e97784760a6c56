import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';
import {
  deletePassphrase,
  idsWithPassphrase,
  readPassphrase,
  writePassphrase,
} from '../../../db/passphrases.ts';
import { listPeople } from '../../../db/people.ts';
import { isGuardable, type Person, type Role } from '../../../shared/people.ts';
import { Problem } from '../../../shared/problem.ts';
import { personNamed, personWithId } from './people.ts';
import type { Project } from './project.ts';

const COST = 2 ** 17;

const scryptOffThread = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

/** Keyboards differ in how they encode an accent, so the text is normalised. */
function hashOf(passphrase: string, salt: Buffer, cost: number): Promise<Buffer> {
  return scryptOffThread(passphrase.normalize('NFKC'), salt, 32, { cost, maxmem: 2048 * COST });
}

/** Null removes it. */
export async function setPassphrase(
  project: Project,
  personId: string,
  passphrase: string | null,
): Promise<void> {
  const { name, roles } = personWithId(project, personId);
  if (passphrase === null) return project.writes.add(() => deletePassphrase(project.db, personId));
  if (!roles.some(isGuardable)) throw new Problem('passphrase.noRole', { name });
  const salt = randomBytes(16);
  const hash = await hashOf(passphrase, salt, COST);
  await project.writes.add(() => writePassphrase(project.db, personId, { salt, cost: COST, hash }));
}

export function needsPassphrase({ db }: Project, personId: string, role: Role): boolean {
  return isGuardable(role) && idsWithPassphrase(db).includes(personId);
}

export async function checkPassphrase({ db }: Project, personId: string, given?: string): Promise<void> {
  const stored = readPassphrase(db, personId);
  if (!stored) return;
  if (!given) throw new Problem('passphrase.needed');
  if (!timingSafeEqual(await hashOf(given, stored.salt, stored.cost), stored.hash))
    throw new Problem('passphrase.wrong');
}

/** Removes one person's passphrase, or everyone's. Returns whose were removed. */
export function clearPassphrases(project: Project, name?: string): Person[] {
  const { db } = project;
  return db.write(() => {
    const guarded = idsWithPassphrase(db);
    const people = name === undefined ? listPeople(db) : [personNamed(project, name)];
    const cleared = people.filter(({ id }) => guarded.includes(id));
    for (const { id } of cleared) deletePassphrase(db, id);
    return cleared;
  });
}
