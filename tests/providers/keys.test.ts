import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../support/providers.ts';
import { startServices } from '../support/services.ts';

test('keys are saved, replaced and removed by name, and only by the lead', async () => {
  const { call, actAs, client } = await startServices();
  await call('keys.save', { name: 'b', key: 'sk-first' });
  await call('keys.save', { name: 'a', key: 'sk-other' });
  expect(await call('keys.save', { name: 'b', key: ' sk-second\n' })).toEqual({
    names: ['a', 'b'],
    isSecure: true,
  });
  expect((await call('keys.remove', { name: 'a' })).names).toEqual(['b']);
  expect([await client.desktop.readKey('a'), await client.desktop.readKey('b')]).toEqual([null, 'sk-second']);
  await actAs('Annotator', 'annotator');
  await expect(call('keys.list')).rejects.toMatchObject({ data: { code: 'system.forbidden' } });
});

test.each([
  ['{"version":2}', 'newer Turnpoint'],
  ['{"vers', 'damaged'],
])('a store that holds %s is refused and left alone', async (text, cause) => {
  const { call, client } = await startServices();
  const file = path.join(client.folders.data, 'keys.json');
  fs.writeFileSync(file, text);
  await expect(call('keys.save', { name: 'a', key: 'sk-key' })).rejects.toThrow(cause);
  expect(fs.readFileSync(file, 'utf8')).toBe(text);
});

test('a key that is missing or mangled is refused before any call, without being shown', async () => {
  vi.stubEnv('MANGLED', 'sk-first\nhalf');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(connect({ provider: 'command', keyName: 'gone' })).rejects.toThrow(
    'No key is saved as "gone"',
  );
  await expect(connect({ provider: 'command', apiKeyEnv: 'MANGLED' })).rejects.toThrow(
    /^(?!.*sk-first).*line break/,
  );
});

test.each([
  { apiKeyEnv: 'hf_madeUpMadeUpMadeUpMadeUpMadeUp00' },
  { apiKeyEnv: 'MADEUP0MADEUP0MADEUP' },
  { keyName: 'sk-made-up' },
  { keyName: '0123456789abcdef0123456789abcdef' },
])('a key pasted as its name is not shown: %o', async (named) => {
  const { message } = await connect({ provider: 'command', ...named }).catch((error) => error);
  expect(message).toContain('not the key itself');
  expect(message).not.toContain(Object.values(named)[0]);
});
