import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { importFile } from '../../electron/services/importing/import-file.ts';
import { sendBack, undoSendBack } from '../../electron/services/labelling/send-back.ts';
import { NO_EFFECT } from '../../shared/commands/authoring.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { turnRow } from '../support/benchmark-rows.ts';
import { startEditing, video, whoTask } from '../support/editing.ts';
import { releasedItems } from '../support/releases.ts';
import { replaceSegments } from '../support/segments.ts';

test('a dry run tells the cost, the edit voids the labels, and undo brings them back', async () => {
  const { call, project, label, edit } = await startEditing({ id: 'a', pauseMs: 3000 });
  label('a');
  const before = project.item('a');
  const effect = { ...NO_EFFECT, items: 1, revised: 1, voidedLabels: 3 };
  expect(await edit('a', { pauseMs: 4000, dryRun: true })).toEqual(effect);
  expect(await call('author.undo')).toBeNull();
  expect(await edit('a', { pauseMs: 4000 })).toEqual(effect);
  expect(project.item('a')).toMatchObject({ revision: 2, state: 'labelling', labelCount: 0 });
  await call('author.undo');
  expect(project.item('a')).toEqual(before);

  await edit('a', { task: { ...before.task, target: 'host' } });
  expect(project.item('a').revision).toBe(3);
  label('a', ['A']);
  await expect(call('author.undo')).rejects.toThrow('labelled or packed since');
  const { revisions } = await call('adjudicate.history', { id: 'a' });
  expect(revisions.map(({ revision, acts }) => [revision, acts])).toMatchObject([
    [3, []],
    [2, [{ kind: 'edit', isUndo: true, toRevision: 1 }]],
    [
      1,
      [
        { parts: ['pause'], movedMs: { pause: 1000 } },
        { parts: ['target'], toRevision: 3 },
      ],
    ],
  ]);
});

test('a new proposal keeps the labels and may change the state', async () => {
  const { call, project, label, edit } = await startEditing({ id: 'a', pauseMs: 3000 });
  label('a');
  const task = { kind: 'turn', target: 'guest', proposal: { intervene: true, reference: 'Yes.' } };
  expect(await edit('a', { task })).toEqual({ ...NO_EFFECT, items: 1, restated: 1 });
  expect(project.item('a')).toMatchObject({ revision: 1, state: 'disputed', labelCount: 3 });
  expect(await edit('a', {})).toEqual(NO_EFFECT);
  await call('author.undo');
  expect(project.item('a').state).toBe('validated');
});

test('neither kind of undo jumps over the other, so labels never count for another window', async () => {
  const { call, project, client, label, edit } = await startEditing({ id: 'a', pauseMs: 3000 });
  const takeBack = () => undoSendBack(project, client.actor!, project.item('a'));
  const send = () => sendBack(project, client.actor!, project.item('a'), 'Again');
  label('a');
  send();
  await edit('a', { pauseMs: 4000 });
  expect(takeBack).toThrow('no ruling to take back');
  expect(send().revision).toBe(4);
  await expect(call('author.undo')).rejects.toThrow('changed or sent back since');
  expect(takeBack()).toMatchObject({ revision: 3, pauseMs: 4000 });
  await call('author.undo');
  expect(takeBack()).toMatchObject({ revision: 1, pauseMs: 3000, state: 'validated' });
});

test('a context never keeps words from after an earlier pause', async () => {
  const { call, project, edit, bulk } = await startEditing({ id: 'a', pauseMs: 5000, context: 'One. Two.' });
  expect(await edit('a', { pauseMs: 5500 })).toMatchObject({ clearedContexts: 0, rebuiltContexts: 0 });
  expect(await edit('a', { pauseMs: 3000, context: 'One! Two.' })).toMatchObject({ clearedContexts: 1 });
  expect(project.item('a').context).toBe('');
  await call('author.undo');
  expect(project.item('a').context).toBe('One. Two.');

  replaceSegments(project.db, 1, 'transcript', [
    { startMs: 0, endMs: 2000, voice: null, text: 'One.' },
    { startMs: 2500, endMs: 4500, voice: null, text: 'Two.' },
  ]);
  expect(await bulk({ kind: 'shift', ms: -2500 })).toMatchObject({ rebuiltContexts: 1 });
  expect(project.item('a').context).toBe('One.');
  await bulk({ kind: 'shift', ms: 2000 });
  expect(project.item('a').context).toBe('One.\nTwo.');
});

test('a bulk edit is all or none, one step for undo, and keeps a question on the prefix’s clock', async () => {
  const { call, project, bulk } = await startEditing(
    { id: 'a', pauseMs: 1000 },
    { id: 'b', pauseMs: 2000 },
    { id: 'q', pauseMs: 4000, task: whoTask('Who spoke from 2 to 4 seconds?') },
  );
  const all = () => ['a', 'b', 'q'].map((id) => project.item(id));
  const before = all();
  await expect(bulk({ kind: 'shift', ms: -2000 })).rejects.toThrow(/misfits: 3[^]*Item q:\s+The interval/);
  await expect(bulk({ kind: 'shift', ms: 1000 }, { ids: ['a'] })).rejects.toThrow('b already has');
  expect(all()).toEqual(before);

  await bulk({ kind: 'shift', ms: 1000 });
  await bulk({ kind: 'leadIn', ms: 3500 });
  expect(await bulk({ kind: 'target', description: 'The Waiter' })).toMatchObject({ items: 2 });
  expect(await bulk({ kind: 'metadata', field: 'topic', value: 'food' }, { kind: 'who' })).toMatchObject({
    revised: 0,
  });
  expect(all()).toMatchObject([
    { startMs: 0, pauseMs: 2000, task: { target: 'waiter' }, metadata: {} },
    { startMs: 0, pauseMs: 3000 },
    { startMs: 1500, task: { question: 'Who spoke from 0:00.5 to 0:03.5?' }, metadata: { topic: 'food' } },
  ]);
  for (let step = 0; step < 4; step++) await call('author.undo');
  expect(all()).toEqual(before);
});

test('an imported item is mended without its video, survives its file, and releases no later speech', async () => {
  const { project, folder, edit, label } = await startEditing();
  const file = path.join(folder, 'annotations.json');
  const row = turnRow('a', { video: 'talk.mp4', timestamp: '60', answer: 'B', transcript: 'Said later.' });
  fs.writeFileSync(file, JSON.stringify([{ ...row, full_asr_ends_at_pause: true }]));
  await importFile(project, { file }, unwatchedJob);
  await edit('a', { pauseMs: 3000 });
  const again = await importFile(project, { file, videos: path.dirname(video) }, unwatchedJob);
  expect(again).toMatchObject({ added: 0, known: 1, linked: 1 });
  expect(project.item('a')).toMatchObject({ pauseMs: 3000, revision: 2 });
  label('a');
  const items = await releasedItems(project);
  expect(items).toMatchObject([{ transcript: '' }]);
  expect(JSON.stringify(items)).not.toContain('Said later');
});

test('reading a history counts as seeing the windows of its earlier revisions', async () => {
  const { call, actAs, project, client, edit } = await startEditing(
    { id: 'a', pauseMs: 5000 },
    { id: 'b', pauseMs: 4000 },
  );
  await edit('a', { pauseMs: 2000 });
  await actAs('Judge', 'adjudicator');
  await call('adjudicate.history', { id: 'a' });
  expect(isSpoiled(project.db, client.actor!.id, project.item('b'))).toBe(true);
});
