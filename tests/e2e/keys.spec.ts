import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from '../support/app.ts';
import { turnRow } from '../support/benchmark-rows.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { contractServers, KEY } from '../support/contract-servers.ts';
import { writeJson } from '../support/files.ts';

test('a key is saved only where it is safe, opens a server, and is readable nowhere', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'It would use the real key store');
  const { app, page, home } = await launch({ flags: ['--password-store=basic'] });
  const replies: unknown[] = [];
  async function call(name: string, input?: object) {
    const sent = JSON.stringify({ id: crypto.randomUUID(), name, input });
    replies.push(await page.evaluate(`turnpoint.call(${sent})`));
    return replies.at(-1);
  }
  const project = path.join(home, 'project');
  await call('project.create', { folder: project, name: 'Test', leadName: 'Lead' });
  const store = path.join(home, 'settings', 'keys.json');

  expect(await call('keys.list')).toMatchObject({ value: { names: [], isSecure: false } });
  expect(await call('keys.save', { name: 'lab', key: KEY })).toMatchObject({
    problem: { code: 'keys.notSecure' },
  });
  expect(fs.existsSync(store)).toBe(false);

  // A test machine has no keyring, so Electron's fallback cipher poses as one. The key is saved as 0.1.0 saved it.
  await app.evaluate(({ safeStorage }) => {
    safeStorage.setUsePlainTextEncryption(true);
    safeStorage.getSelectedStorageBackend = () => 'gnome_libsecret';
  });
  const sealed = await app.evaluate(
    ({ safeStorage }, key) => safeStorage.encryptString(key).toString('base64'),
    KEY,
  );
  writeJson(store, { version: 1, keys: [{ name: 'lab', sealed }] });

  // Electron 41 lacks the asynchronous calls, so there the synchronous ones stand in.
  await app.evaluate(({ safeStorage }) => {
    safeStorage.isAsyncEncryptionAvailable ??= async () => true;
    safeStorage.encryptStringAsync ??= async (text) => safeStorage.encryptString(text);
    safeStorage.decryptStringAsync ??= async (bytes) => ({
      result: safeStorage.decryptString(bytes),
      shouldReEncrypt: false,
    });
  });
  expect(await call('keys.list'), 'the fallback is known by its tag').toMatchObject({
    value: { isSecure: false },
  });
  await app.evaluate(({ safeStorage }) => {
    const encrypt = safeStorage.encryptStringAsync.bind(safeStorage);
    safeStorage.encryptStringAsync = async (text) => (await encrypt(text)).fill('v11', 0, 3);
  });
  expect(await call('keys.save', { name: 'new', key: KEY })).toMatchObject({
    value: { names: ['lab', 'new'] },
  });

  const dataset = path.join(home, 'dataset');
  writeJson(path.join(dataset, 'level_2/annotations.json'), [turnRow('a')]);
  makeNumberedClip(path.join(dataset, 'level_2/videos/clip.mp4'));
  const { baseUrl, received, close } = await contractServers.gemini();
  const request = { dataset, provider: 'gemini', model: 'omni', baseUrl, keyName: 'lab' };
  expect(await call('evaluation.start', request).finally(close)).toMatchObject({ ok: true });
  expect(received).toHaveLength(2);

  const files = fs
    .readdirSync(project, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  for (const file of [store, ...files.map(({ parentPath, name }) => path.join(parentPath, name))])
    expect(fs.readFileSync(file).includes(KEY), file).toBe(false);
  expect(JSON.stringify(replies)).not.toContain(KEY);
});
