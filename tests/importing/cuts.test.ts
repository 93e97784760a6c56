// Videos that were cut from one recording guard each other.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { startEditing } from '../support/editing.ts';
import { scratchFolder } from '../support/files.ts';
import { no } from '../support/projects.ts';
import { startServices } from '../support/services.ts';

/** The order in which A is offered the file's items, and whether the first label is locked at the end. */
async function labelling(file, more = {}) {
  const services = await startServices();
  const { call, actAs } = services;
  await call('import.file', { file, ...more });
  await actAs('A', 'annotator');
  const order = [];
  for (let open; (open = (await call('annotate.open', { id: null })).assignment); order.push(open.item.id))
    await call('annotate.save', {
      id: open.item.id,
      revision: 1,
      judgement: { ...no, speaker: { kind: 'nobody' } },
      activeMs: 1,
    });
  const { locked } = (await call('annotate.open', { id: order[0] })).assignment;
  return { ...services, order, locked };
}

test.each([
  ['socialomni', ''],
  ['socialomni', 'level_2/annotations.json'],
  ['csv', 'items.csv'],
])(
  'a release in %s, imported by "%s", keeps its order, its locks and the article of a target',
  async (format, part) => {
    const pauses = { d: 1000, b: 2000, e: 3000, a: 4000, c: 5000 };
    const { project, label, call, folder } = await startEditing(
      ...Object.entries(pauses).map(([id, pauseMs]) => ({ id, startMs: pauseMs - 800, pauseMs })),
    );
    await call('cast.save', { key: 1, id: 'guest', description: 'the man' });
    for (const id of Object.keys(pauses)) label(id);
    const release = path.join(folder, 'release');
    await cli('export', project.folder, '--out', release, '--format', format);

    const again = await labelling(path.join(release, part));
    expect([again.order, again.locked]).toEqual([Object.keys(pauses), true]);
    const { item } = (await again.call('annotate.open', { id: 'a' })).assignment;
    expect(item.cast.find(({ id }) => id === item.target).description).toBe('the man');
  },
);

test('rows guard each other where the table names their recording, and not otherwise', async () => {
  const videos = scratchFolder();
  const starts = { a: '0:20', b: '0:00', c: '0:10' };
  for (const [index, id] of Object.keys(starts).entries())
    makeNumberedClip(path.join(videos, `${id}.mp4`), { seconds: 2 + index, rate: 5 });
  const importing = (columns) => {
    const rows = Object.entries(starts).map(([id, start]) => `${id},${id}.mp4,1,host,Episode 1,${start}`);
    const file = path.join(videos, 'items.csv');
    fs.writeFileSync(file, [`id,video,pause,target,${columns}`, ...rows].join('\n'));
    return labelling(file, { videos });
  };
  expect(await importing('Recording,Source start')).toMatchObject({ order: ['b', 'c', 'a'], locked: true });
  expect(await importing('show,minute')).toMatchObject({ locked: false });
});

test('a release that is imported into its own project is refused for its ids, not for its times', async () => {
  const { project, label, call, folder } = await startEditing({ id: 'a', startMs: 4000, pauseMs: 5000 });
  label('a');
  const file = path.join(folder, 'release');
  await cli('export', project.folder, '--out', file);
  await expect(call('import.file', { file })).rejects.toThrow('with this id');
});
