// An edit in a three-hour transcript takes at most twice as long as in a three-minute one.
import { wholeTrack } from '../../db/segments.ts';
import { srtOf } from '../../shared/transcripts/writing.ts';
import { range } from '../support/clips.ts';
import { tableFile } from '../support/label-tables.ts';
import { addWindows } from '../support/schedule.ts';
import { startServices } from '../support/services.ts';
import { check, millisecondsOf, percentile } from './measure.ts';

/** A cue every 4 s and an item every 30 s. */
async function transcriptOf(seconds: number) {
  const { call, project } = await startServices();
  addWindows(
    project,
    'talk',
    range(1, seconds / 30).map((n) => [n * 30 - 20, n * 30] as const),
  );
  project.db.run('UPDATE sources SET duration_ms = ?', seconds * 1000);
  const lines = range(0, seconds / 4).map((n) => ({
    startMs: n * 4000,
    endMs: n * 4000 + 3500,
    voice: null,
    text: `This is what was said in line ${n}.`,
  }));
  await call('transcripts.attach', { key: 1, file: tableFile(srtOf(lines), 'talk.srt') });
  await call('transcripts.refresh', { key: 1 });
  const cues = wholeTrack(project.db, 1, 'transcript');

  const cue = cues[seconds > 180 ? cues.length / 2 : 10];
  await call('transcripts.edit', {
    key: 1,
    edit: { kind: 'turn', cue: cues[cues.indexOf(cue) - 5].key, voice: 'A' },
  });
  return { call, cue };
}

const EDITS = {
  words: ({ key, text }) => ({ cue: key, was: text, text: 'Something else.' }),
  turn: ({ key }) => ({ cue: key, voice: 'B' }),
  split: ({ key }) => ({ cue: key, offset: 7 }),
  join: ({ key }) => ({ cue: key }),
  move: ({ key, startMs, endMs }) => ({ cue: key, startMs, endMs: endMs + 200 }),
  add: ({ endMs }) => ({ startMs: endMs, endMs: endMs + 400, voice: null, text: 'Mm.' }),
  delete: ({ key }) => ({ cues: [key] }),
};

const sides = [await transcriptOf(10_800), await transcriptOf(180)];
for (const [kind, fieldsOf] of Object.entries(EDITS)) {
  const times: number[][] = [[], []];
  for (let repeat = 0; repeat < 41; repeat++)
    for (const [side, { call, cue }] of sides.entries()) {
      // With all that the screen then reads again.
      const editAndRead = async () => {
        await call('transcripts.edit', { key: 1, edit: { kind, ...fieldsOf(cue) } });
        await call('transcripts.stretch', {
          key: 1,
          startMs: cue.startMs - 30_000,
          endMs: cue.startMs + 30_000,
        });
        await call('transcripts.summary', { key: 1 });
        await call('transcripts.outdated', { key: 1 });
      };
      times[side].push(await millisecondsOf(editAndRead));
      await call('transcripts.undo', { key: 1 });
    }
  const [long, short] = times.map((each) => percentile(each, 50));
  check(`${kind}, ${long.toFixed(1)} ms against ${short.toFixed(1)} ms`, long / short, { atMost: 2 });
}
