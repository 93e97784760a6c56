// The app's own settings, as the first released main wrote them. A stand-in cipher sealed the key, in Base64.
import path from 'node:path';
import { expect, test } from 'vitest';
import { rememberedWindow } from '../../electron/main/window-state.ts';
import { untrusted } from '../../electron/services/evaluation/trust.ts';
import { keyStoreIn } from '../../electron/services/host/key-store.ts';
import { recentProjects } from '../../electron/services/project/recent.ts';
import { ROOT } from '../support/files.ts';

const FOLDER = path.join(ROOT, 'tests', 'fixtures', 'format-1-settings');

test('a saved key of format 1 is read', async () => {
  const keys = keyStoreIn(FOLDER, { decrypt: async (sealed) => atob(sealed) });
  expect(await keys.readKey('评审')).toBe('not-a-real-key');
});

test('servers and programs that were approved stay so', () => {
  const approved = [
    { target: 'http://127.0.0.1:8000/v1', key: { from: 'store', name: '评审' } },
    { target: ['python', 'model.py'], key: null },
  ];
  const other = { target: 'http://127.0.0.1:8000/v1', key: null };
  expect(untrusted(FOLDER, [...approved, other])).toEqual([other]);
});

test('the recent projects and the window are as they were left', () => {
  expect(recentProjects(FOLDER)).toEqual([{ folder: 'tests/fixtures/format-1/project', name: 'project' }]);
  expect(rememberedWindow(FOLDER, [{ x: 0, y: 0, width: 1920, height: 1080 }])).toEqual({
    bounds: { x: 10, y: 20, width: 900, height: 700 },
    maximised: true,
    zoom: 1.25,
    theme: 'dark',
  });
});
