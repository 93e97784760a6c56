// Keys that the system has encrypted, kept with the app's own settings and so in no project.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { KeyList } from '../../../shared/commands/keys.ts';
import { Problem } from '../../../shared/problem.ts';
import { writeWholeJson } from '../files/whole-file.ts';

/** The system's encryption, which only the main process can reach. */
export interface Cipher {
  isSecure: () => Promise<boolean>;
  encrypt: (key: string) => Promise<string>;
  decrypt: (sealed: string) => Promise<string>;
}

export interface KeyStore {
  listKeys: () => Promise<KeyList>;
  saveKey: (name: string, key: string) => Promise<KeyList>;
  removeKey: (name: string) => Promise<KeyList>;
  /** Null if there is no such key, or the system will not decrypt it. */
  readKey: (name: string) => Promise<string | null>;
}

const VERSION = 1;
const storedSchema = z.object({
  version: z.literal(VERSION),
  keys: z.array(z.object({ name: z.string(), sealed: z.string() })),
});
type Entry = z.infer<typeof storedSchema>['keys'][number];

function readEntries(file: string): Entry[] {
  if (!fs.existsSync(file)) return [];
  const text = fs.readFileSync(file, 'utf8');
  let stored: { version?: number } | undefined;
  try {
    stored = JSON.parse(text);
    return storedSchema.parse(stored).keys;
  } catch {
    throw new Problem(Number(stored?.version) > VERSION ? 'keys.newer' : 'keys.damaged', { file });
  }
}

export function keyStoreIn(folder: string, cipher: Cipher): KeyStore {
  const file = path.join(folder, 'keys.json');
  const listKeys = async (): Promise<KeyList> => ({
    names: readEntries(file)
      .map(({ name }) => name)
      .sort(),
    isSecure: await cipher.isSecure(),
  });

  function replace(name: string, entries: Entry[]): Promise<KeyList> {
    const keys = [...readEntries(file).filter((entry) => entry.name !== name), ...entries];
    writeWholeJson(file, { version: VERSION, keys }, { mode: 0o600, flush: true });
    return listKeys();
  }

  return {
    listKeys,
    async saveKey(name, key) {
      if (!(await cipher.isSecure())) throw new Problem('keys.notSecure');
      return replace(name, [{ name, sealed: await cipher.encrypt(key) }]);
    },
    removeKey: async (name) => replace(name, []),
    async readKey(name) {
      const entry = readEntries(file).find((each) => each.name === name);
      return entry ? cipher.decrypt(entry.sealed).catch(() => null) : null;
    },
  };
}
