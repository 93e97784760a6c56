import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { withInterpreter } from '../../electron/services/evaluation/providers/command.ts';
import { defaultProjectFolders } from '../../electron/services/project/location.ts';
import { ROOT, scratchFolder } from '../support/files.ts';
import { startServices } from '../support/services.ts';

test('projects go under Documents only if that is known and not synced', () => {
  const home = scratchFolder();
  const placeFor = (documents: string | null) =>
    path.relative(home, defaultProjectFolders(documents && path.join(home, documents), home).projects);
  expect(placeFor('Documents')).toBe(path.join('Documents', 'Turnpoint'));
  expect(placeFor('OneDrive - Lab/Documents')).toBe('Turnpoint');
  expect(placeFor(null)).toBe('Turnpoint');
  fs.mkdirSync(path.join(home, 'Library/Mobile Documents/com~apple~CloudDocs/Documents'), {
    recursive: true,
  });
  expect(placeFor('Documents')).toBe('Turnpoint');
});

test('a pack opens outside OneDrive without a warning, unless its labels are already there', async () => {
  const file = path.join(ROOT, 'tests/fixtures/format-1/work.tppack');
  const home = scratchFolder();
  const folders = defaultProjectFolders(path.join(home, 'OneDrive/Documents'), home);
  async function open(where: object) {
    const { client, call } = await startServices();
    Object.assign(client.folders, where);
    return (await call('pack.open', { file })).project!;
  }
  const fresh = await open(folders);
  expect([path.dirname(fresh.folder), fresh.notices]).toEqual([path.join(home, 'Turnpoint'), []]);
  const earlier = await open({ projects: folders.formerProjects });
  expect((await open(folders)).folder).toBe(earlier.folder);
});

test("on Windows a Python script gets an interpreter, and never the Store's stand-in", () => {
  const [store, real] = [path.join(scratchFolder(), 'WindowsApps'), scratchFolder()];
  fs.mkdirSync(store);
  for (const folder of [store, real]) fs.writeFileSync(path.join(folder, 'python.exe'), '');
  const command = ['model.PY', '--fast'];
  expect(withInterpreter(command, 'win32', `${store};${real}`)).toEqual([
    path.join(real, 'python.exe'),
    ...command,
  ]);
  expect(withInterpreter(command, 'win32', store)).toEqual(['py', ...command]);
  expect(withInterpreter(command, 'linux', real)).toEqual(command);
  expect(withInterpreter(['model.cmd'], 'win32', real)).toEqual(['model.cmd']);
});
