// While 100,000 items are imported, another client's saves all succeed, and no read waits over a twentieth of the time.
import { setTimeout as delay } from 'node:timers/promises';
import { range } from '../support/clips.ts';
import { tableFile } from '../support/label-tables.ts';
import { no } from '../support/projects.ts';
import { addWindows, nested } from '../support/schedule.ts';
import { joinAs, startServices } from '../support/services.ts';
import { check, millisecondsOf } from './measure.ts';

const PAUSE_MS = 20;
const READS = [
  ['project.overview'],
  ['items.list', {}],
  ['items.list', { search: 'guest' }],
  ['adjudicate.queue', { queue: null }],
  ['jobs.list'],
] as const;

const lead = await startServices();
addWindows(lead.project, 'talk', nested(2000));
const annotator = await joinAs(lead, 'Annotator', 'annotator');
const reader = await joinAs(lead, 'Lead', 'lead');
let { assignment } = await annotator.call('annotate.open', { id: null });
const rows = range(0, 100_000).map((index) => `t${index},t${index}.mp4,12.5,guest,host; guest,yes,Gladly.\n`);
const file = tableFile(`id,video,pause,target,cast,intervene,reference\n${rows.join('')}`);

let isImporting = true;
/** A call is timed from when it was due, since the import shares its thread and can hold up the timer too. */
async function repeatedly(call: (round: number) => Promise<unknown>) {
  const waits: number[] = [];
  while (isImporting) {
    const due = performance.now() + PAUSE_MS;
    await delay(PAUSE_MS);
    await call(waits.length);
    waits.push(performance.now() - due);
  }
  return waits;
}

let refused = 0;
const [importMs, reads, saves] = await Promise.all([
  millisecondsOf(() => lead.call('import.file', { file })).finally(() => (isImporting = false)),
  repeatedly((round) => reader.call(...READS[round % READS.length])),
  repeatedly(async () => {
    const save = annotator.call('annotate.save', { ...assignment.item, judgement: no, activeMs: 1 });
    ({ assignment } = await save.catch(() => (refused++, { assignment })));
  }),
]);
const { items, labels } = await reader.call('project.overview');
await Promise.all([lead, annotator, reader].map(({ client }) => client.leave()));

const [longestRead, longestSave] = [reads, saves].map((waits) => Math.max(...waits));
console.log(
  `  ${items - 2000} items in ${(importMs / 1000).toFixed(1)} s; ${reads.length} reads, the longest ${longestRead.toFixed(0)} ms; ` +
    `${saves.length} saves, the longest ${(longestSave / 1000).toFixed(1)} s`,
);
check('saves refused or missing', refused + saves.length - labels, { atMost: 0 });
check('the import / the longest read', importMs / longestRead, { atLeast: 20 });
