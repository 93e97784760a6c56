import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { recordExposure } from '../../db/blindness.ts';
import { savePerson } from '../../electron/services/project/people.ts';
import { describeMessage } from '../../shared/problem.ts';
import { itemsFound } from '../support/audit.ts';
import { cli, cliJson, runCli } from '../support/cli.ts';
import { startEditing, video } from '../support/editing.ts';
import { tableFile } from '../support/label-tables.ts';
import { no } from '../support/projects.ts';

/** A lead who does not label, and A, B and C. */
async function team() {
  const services = await startEditing({ id: 'early', pauseMs: 2000 }, { id: 'late', pauseMs: 5000 });
  const { project, call, actAs, client } = services;
  savePerson(project, { ...client.actor, roles: ['lead', 'adjudicator'] });
  for (const name of 'ABC') services.person(name);

  /** Labels whatever is offered, and returns those assignments. */
  async function work(name) {
    await actAs(name, 'annotator');
    const done = [];
    for (let open; (open = (await call('annotate.open', { id: null })).assignment); done.push(open))
      await call('annotate.save', {
        id: open.item.id,
        revision: open.item.revision,
        judgement: no,
        activeMs: 1,
      });
    await actAs('Lead', 'lead');
    return done;
  }
  async function caseOf(id) {
    const { item, labels, replaces } = await call('adjudicate.open', { id });
    return {
      id,
      revision: item.revision,
      replaces,
      saw: labels.map((label) => label.id),
      reason: 'Unclear.',
    };
  }
  const sendBack = async (id, more = {}) => call('adjudicate.sendBack', { ...(await caseOf(id)), ...more });
  const repair = (way) => call('repair.apply', { match: {}, way });
  return { ...services, work, caseOf, sendBack, repair };
}

/** All three have seen past the pause of `early`, which has been sent back. */
async function stranded() {
  const services = await team();
  for (const name of 'ABC') await services.work(name);
  await services.sendBack('early');
  return services;
}

const warningOf = (act) =>
  act.then(
    () => 'no warning',
    ({ message }) => message,
  );
const lines = (file) =>
  fs
    .readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function released({ project, folder }, format = 'socialomni') {
  const out = path.join(folder, format);
  await cli('export', project.folder, '--out', out, '--format', format);
  const early = (file, key) => lines(path.join(out, file)).filter((row) => row[key] === 'early');
  return { out, early };
}

test('a send-back, an edit and a new item each warn first, with the reason, and change nothing', async () => {
  const { work, sendBack, edit, call, project } = await team();
  for (const name of 'ABC') await work(name);
  const reason = /too few of the team.*A has seen what follows the pause.*B has.*C has/s;
  expect(await warningOf(sendBack('early', { unlessStranding: true }))).toMatch(reason);
  const { stranding } = await edit('early', { pauseMs: 3000, dryRun: true });
  expect(describeMessage(stranding)).toMatch(reason);
  const draft = { key: 1, ...project.item('early'), pauseMs: 1000, unlessStranding: true };
  expect(await warningOf(call('author.create', { ...draft, key: 1 }))).toMatch(reason);
  expect([await call('repair.count'), project.item('early').state]).toEqual([0, 'validated']);

  expect(await warningOf(sendBack('late', { unlessStranding: true }))).toBe('no warning');
});

test('a reveal warns when it takes one of the last three annotators away', async () => {
  const { call, project, person, actAs, label } = await team();
  label('early');
  await actAs('J', 'adjudicator');
  expect(await call('adjudicate.revealWarning', { id: 'early' })).toBeNull();
  savePerson(project, { id: person('A'), name: 'A', roles: ['annotator', 'adjudicator'] });
  await actAs('A', 'adjudicator');
  expect(describeMessage(await call('adjudicate.revealWarning', { id: 'early' }))).toMatch(
    /late.*A has seen what follows/s,
  );
  expect(await call('repair.count')).toBe(0);
});

test('added people are assigned it and label it blind', async () => {
  const { repair, work, project } = await stranded();
  expect(await repair({ kind: 'person', name: 'D' })).toMatchObject({ repaired: 0, left: 1 });
  await repair({ kind: 'person', name: 'E' });
  expect(await repair({ kind: 'person', name: 'F' })).toMatchObject({ repaired: 1, left: 0 });
  for (const name of 'DEF') expect(await work(name)).toMatchObject([{ informed: false }]);
  expect(project.item('early').state).toBe('validated');
});

test('informed labels finish it, stay out of agreement, and show in Quality, the audit, the release and its card', async () => {
  const services = await stranded();
  const { repair, work, project, call } = services;
  expect(await work('A')).toEqual([]);
  const { undo } = await repair({ kind: 'informed' });
  await call('repair.undo', undo);
  expect([await work('A'), await call('repair.count')]).toEqual([[], 1]);

  await repair({ kind: 'informed' });
  for (const name of 'ABC') expect(await work(name)).toMatchObject([{ informed: true }]);
  expect(project.item('early').state).toBe('validated');
  expect(await cliJson('agreement', project.folder)).toMatchObject({
    intervene: { items: 1 },
    informedItems: 1,
  });
  expect(await call('quality.report')).toMatchObject({ informed: { n: 1 } });
  expect(await itemsFound(services, 'informed-labels')).toEqual(['early']);

  const { early } = await released(services);
  expect(early('items.jsonl', 'id')).toMatchObject([{ settled: { informed_labels: 3 } }]);
  expect(early('votes.jsonl', 'item').map((vote) => vote.informed)).toEqual([true, true, true]);
  const { out } = await released(services, 'huggingface');
  expect(fs.readFileSync(path.join(out, 'README.md'), 'utf8')).toMatch(/\|[^|\n]*informed[^\n]*\| *1 *\|/i);
});

test('informed labels also come by pack', async () => {
  const { project, folder } = await stranded();
  const [pack, opened, returned] = ['a.tppack', 'opened', 'a.tpreturn'].map((name) =>
    path.join(folder, name),
  );
  await cli('repair', project.folder, '--informed');
  await cli('pack', 'create', project.folder, '--annotator', 'A', '--out', pack);
  await cli('pack', 'open', pack, opened);
  await cli('labels', 'import', opened, tableFile('item,annotator,speaker,intervene\nearly,A,host,no'));
  await cli('pack', 'return', opened, '--out', returned);
  expect(await cli('pack', 'merge', project.folder, returned)).toMatch(/Taken as informed.*early/);
  expect(project.item('early').labelCount).toBe(1);
});

test('it can be accepted on the labels that it has, with a reason that the release gives', async () => {
  const services = await stranded();
  const { repair, work, project, call, caseOf } = services;
  const way = { kind: 'rule', reason: 'Nobody else is left.' };
  expect(await repair(way)).toMatchObject({ repaired: 0, left: 1 });
  await repair({ kind: 'person', name: 'D' });
  await work('D');
  const ruling = { kind: 'turn', speaker: no.speaker, intervene: false, reference: '' };
  await expect(call('adjudicate.rule', { ...(await caseOf('early')), ruling, reason: '' })).rejects.toThrow(
    'Give a reason',
  );
  await call('repair.undo', (await repair(way)).undo);
  expect(project.item('early').state).toBe('labelling');

  expect(await repair(way)).toMatchObject({ repaired: 1 });
  expect(await call('quality.report')).toMatchObject({ onFewerLabels: { n: 1 } });
  expect(await itemsFound(services, 'fewer-labels')).toEqual(['early']);
  expect((await released(services)).early('items.jsonl', 'id')).toMatchObject([
    { settled: { on_fewer_labels: true, reason: way.reason } },
  ]);
});

test('an item that is only waiting for labels cannot be accepted on fewer', async () => {
  const { label, call, caseOf, repair } = await team();
  label('early', ['A']);
  const ruling = { kind: 'turn', speaker: no.speaker, intervene: false, reference: '' };
  await expect(call('adjudicate.rule', { ...(await caseOf('early')), ruling })).rejects.toThrow(
    'all its labels',
  );
  expect(await repair({ kind: 'rule', reason: 'Haste.' })).toMatchObject({ repaired: 0, left: 0 });
});

test('the command line marks stranded items, says why, and excludes them', async () => {
  const services = await stranded();
  const { folder } = services.project;
  expect(await cliJson('items', folder)).toMatchObject([
    { id: 'early', state: 'labelling', stranded: true },
    { id: 'late', stranded: false },
  ]);
  expect(await cli('repair', folder)).toMatch(/early.*A has seen what follows.*--informed/s);
  expect(await runCli(['repair', folder, '--rule'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--reason'),
  });
  expect(await cliJson('repair', folder, '--items', 'late', '--exclude')).toEqual({ repaired: 0, left: 0 });
  expect(await cliJson('repair', folder, '--exclude', '--reason', 'No one left.')).toEqual({
    repaired: 1,
    left: 0,
  });
  expect((await released(services)).early('exclusions.jsonl', 'id')).toMatchObject([
    { on_fewer_labels: true, reason: 'No one left.' },
  ]);
});

test('a release names a minor edit', async () => {
  const services = await team();
  services.label('early');
  await services.edit('early', { pauseMs: 2100, minor: true });
  expect((await released(services)).early('items.jsonl', 'id')).toMatchObject([
    { settled: { minor_edits: ['pause'] } },
  ]);
});

test('labels from a table are informed on an item that came after their annotators’ later ones, and stay so', async () => {
  const { call, project, sendBack } = await team();
  const take = (...rows) =>
    call('labels.import', { file: tableFile(['item,annotator,intervene', ...rows].join('\n')) });
  expect(await take('late,A,no', 'late,B,no', 'late,C,no')).toMatchObject({ informed: 0 });
  expect(await take('early,A,no')).toMatchObject({ informed: 0 });

  const file = tableFile('id,video,pause,target\nimported,talk.mp4,3,guest', 'items.csv');
  await call('import.file', { file, videos: path.dirname(video) });
  const { id } = await call('author.create', { ...project.item('early'), key: 1, pauseMs: 1000 });
  await sendBack('early');
  expect(await take('imported,A,no', `${id},A,no`, 'early,A,no')).toMatchObject({ added: 3, informed: 3 });
  expect(await take('early,A,yes')).toMatchObject({ replaced: 1, informed: 1 });
});

test('a lead who has never labelled does not keep an item from being stranded, until it is assigned to them', async () => {
  const { call, person, label, project } = await startEditing({ id: 'early', pauseMs: 2000 });
  label('early', ['A', 'B']);
  recordExposure(project.db, person('C'), 1, { startMs: 0, endMs: 5000 });
  expect(await call('repair.count')).toBe(1);
  expect(await call('repair.apply', { match: {}, way: { kind: 'person', name: 'Lead' } })).toMatchObject({
    repaired: 1,
  });
});

test('an item that waits in vain for informed labels can still be ruled on by its id', async () => {
  const { repair, work, project } = await stranded();
  await repair({ kind: 'informed' });
  await work('A');
  expect(
    await cliJson('repair', project.folder, '--items', 'early', '--rule', '--reason', 'B and C left.'),
  ).toEqual({ repaired: 1, left: 0 });
  expect(project.item('early').state).toBe('validated');
});

test('a ruling on fewer labels that a late label makes stale is in the queue of a lead who also annotates', async () => {
  const { repair, label, call, project, client } = await stranded();
  label('early', ['A']);
  await repair({ kind: 'rule', reason: 'Nobody else.' });
  savePerson(project, { ...client.actor, roles: ['lead', 'annotator'] });
  label('early', ['B']);
  expect(await call('adjudicate.queue', { queue: 'stale' })).toMatchObject({
    counts: { stale: 1 },
    entries: [{ id: 'early' }],
  });
});
