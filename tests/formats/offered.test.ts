// What a released main offered to scripts is still there. The records are never changed.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readJson, ROOT } from '../support/files.ts';
import { offeredBy } from './offered.ts';

const RECORDS = path.join(ROOT, 'tests', 'fixtures', 'offered-by');

const holds = (key: string, released: string) =>
  key === released || [':', '.', '['].some((mark) => key.startsWith(released + mark));

test('every released command, flag, choice and key is still offered', { timeout: 300_000 }, async () => {
  const today = await offeredBy(ROOT);
  const released = fs
    .readdirSync(RECORDS)
    .flatMap((name) => Object.entries<string[]>(readJson(path.join(RECORDS, name))))
    .flatMap(([where, keys]) => keys.map((key) => ({ where, key })));
  expect(released.length).toBeGreaterThan(1000);
  expect(released.filter(({ where, key }) => !today[where]?.some((each) => holds(each, key)))).toEqual([]);
});
