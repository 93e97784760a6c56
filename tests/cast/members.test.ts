import path from 'node:path';
import { expect, test } from 'vitest';
import { castOf, memberOfVoice } from '../../db/cast.ts';
import { recordDecision, recordLabel } from '../../electron/services/labelling/records.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { addItems, no } from '../support/projects.ts';
import { replaceSegments } from '../support/segments.ts';
import { startServices } from '../support/services.ts';

const video = makeNumberedClip(path.join(scratchFolder(), 'talk.mp4'));
const key = 1;

async function start() {
  const services = await startServices();
  const { project, call, client } = services;
  await addItems(project, video, [
    { id: 'early', pauseMs: 1000 },
    { id: 'late', pauseMs: 3000 },
  ]);
  replaceSegments(project.db, key, 'transcript', [
    { startMs: 2500, endMs: 2900, voice: 'B', text: 'Your bill.' },
    { startMs: 300, endMs: 900, voice: 'A', text: 'Good evening.' },
    { startMs: 3100, endMs: 3500, voice: 'A', text: 'Thanks.' },
  ]);
  const lead = client.session().project.people[0];
  return {
    ...services,
    lead,
    member: async (id) => (await call('cast.list', { key })).members.find((member) => member.id === id),
    listed: (id) => castOf(project.db, project.item(id)).map((member) => member.id),
    label: (item, id) =>
      recordLabel(project, project.item(item), {
        personId: lead.id,
        judgement: { ...no, speaker: { kind: 'cast', id } },
        origin: 'app',
        activeMs: 0,
      }),
  };
}

test('a member is listed from their first speech or the frame at which they are added, whichever is earlier', async () => {
  const { call, member, listed, project } = await start();
  expect((await call('cast.list', { key })).firstLines).toEqual([
    { voice: 'A', startMs: 300, text: 'Good evening.' },
    { voice: 'B', startMs: 2500, text: 'Your bill.' },
  ]);
  await call('cast.save', { key, description: 'waiter', voices: ['B'], frameMs: 3900 });
  await call('cast.save', { key, description: 'cook', frameMs: 3500 });
  expect(await member('waiter')).toMatchObject({ knownFromMs: 2500, voices: ['B'] });
  expect(listed('early')).toEqual(['host', 'guest']);
  expect(listed('late')).toEqual(['host', 'guest', 'waiter']);

  await call('cast.save', { key, id: 'cook', voices: ['B'] });
  expect(memberOfVoice(project.db, key, 'B')).toBe('cook');
  expect(await member('cook')).toMatchObject({ knownFromMs: 2500 });
  await call('cast.save', { key, id: 'cook', knownFromMs: 3800 });
  await call('cast.save', { key, id: 'cook', description: 'chef', voices: ['B'], frameMs: 0 });
  expect(await member('cook')).toMatchObject({ knownFromMs: 3800, description: 'chef' });
});

test('an item keeps listing its target and whoever a label names, and rewording voids nothing', async () => {
  const { call, listed, label, project } = await start();
  label('early', 'host');
  for (const id of ['host', 'guest'])
    await call('cast.save', { key, id, description: `the ${id} in red`, knownFromMs: 3900 });
  expect(listed('early')).toEqual(['host', 'guest']);
  expect(listed('late')).toEqual(['guest']);
  expect(project.item('early')).toMatchObject({ revision: 1, labelCount: 1 });
  expect(await call('cast.atPause', { key, pauseMs: 3000, target: 'guest' })).toEqual([
    { id: 'guest', description: 'the guest in red' },
  ]);
});

test('two members are never described alike, and a freed description makes a new member', async () => {
  const { call } = await start();
  await expect(call('cast.save', { key, description: ' The  ＨＯＳＴ' })).rejects.toThrow(
    'already has "host"',
  );
  await expect(call('cast.save', { key, id: 'guest', description: 'Host' })).rejects.toThrow('already has');
  await call('cast.save', { key, id: 'host', description: 'presenter' });
  expect(await call('cast.save', { key, description: 'host' })).not.toBe('host');
});

test('a member is not removed while an item, label, decision or pack may name them', async () => {
  const { call, label, member, project, lead, folder } = await start();
  const remove = (id) => call('cast.remove', { key, id });
  for (const description of ['waiter', 'cook', 'driver'])
    await call('cast.save', { key, description, voices: ['A'] });
  label('early', 'host');
  label('early', 'guest');
  const ruling = { kind: 'turn', speaker: { kind: 'cast', id: 'waiter' }, intervene: false, reference: '' };
  recordDecision(project, project.item('early'), lead, ruling, '');
  await expect(remove('guest')).rejects.toThrow('items: early, late.');
  await expect(remove('host')).rejects.toThrow('items: early.');
  await expect(remove('waiter')).rejects.toThrow('items: early.');

  await remove('driver');
  expect(await member('driver')).toBeUndefined();
  expect(memberOfVoice(project.db, key, 'A')).toBeNull();
  await call('pack.create', { names: ['Remote'], folder: path.join(folder, 'out') });
  await expect(remove('cook')).rejects.toThrow('merge the return from: Remote');
});

test('a rewording is carried into questions, options and the names in contexts, and the labels stay', async () => {
  const { call, project, lead, label } = await start();
  const options = ['Host: “Good evening.”', 'The guest', 'the hostess', 'nobody'];
  const task = {
    kind: 'who',
    intervalStartMs: 0,
    question: 'Who answers the host?',
    options,
    proposal: null,
  };
  await addItems(project, video, [{ id: 'who', pauseMs: 3500, task }]);
  const judgement = { kind: 'who', answer: 'A', visibility: 'visible' };
  recordLabel(project, project.item('who'), { personId: lead.id, judgement, origin: 'app', activeMs: 0 });
  await call('items.setContext', { id: 'early', context: 'Host: Good evening.' });
  await call('items.setContext', { id: 'late', context: 'Guest: Where is the host?' });
  label('early', 'host');

  await call('cast.save', { key, id: 'host', description: 'man in red' });
  expect(project.item('who')).toMatchObject({
    revision: 1,
    labelCount: 1,
    task: {
      question: 'Who answers the man in red?',
      options: ['Man in red: “Good evening.”', 'The guest', 'the hostess', 'nobody'],
    },
  });
  expect(project.item('early')).toMatchObject({ labelCount: 1, context: 'Man in red: Good evening.' });
  expect(project.item('late').context).toBe('Guest: Where is the host?');
  expect((await call('cast.leftoverWording', { key, description: 'host' })).params.items).toBe('late');
});
