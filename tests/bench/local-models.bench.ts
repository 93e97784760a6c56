// The scores of the models that run on the user's computer, on drafts from a real call.
import fs from 'node:fs';
import path from 'node:path';
import { allItems } from '../../db/items.ts';
import { listPeople } from '../../db/people.ts';
import { readRun } from '../../electron/services/evaluation/run-folder.ts';
import { recordDecision, recordLabel } from '../../electron/services/labelling/records.ts';
import { missingFiles } from '../../electron/services/models/store.ts';
import { LOCAL_MODELS } from '../../shared/evaluation/local-models.ts';
import type { Item } from '../../shared/items.ts';
import type { Judgement } from '../../shared/labels.ts';
import { cli, cliJson } from '../support/cli.ts';
import { reference, REFERENCE_DIR, scratchFolder, writeJson } from '../support/files.ts';
import { startServices } from '../support/services.ts';

const CAST = { Diane: 'Diane, who speaks first', Sheila: 'Sheila, who speaks second' };

function proposed({ task }: Item): Judgement {
  if (task.kind === 'who') return { kind: 'who', answer: task.proposal!.answer, visibility: 'off-screen' };
  const { intervene, reference: line } = task.proposal!;
  return { kind: 'turn', speaker: null, intervene, continuation: intervene ? line : '' };
}

/** Ten drafts are accepted, and a program gives each one's proposal as all three labels. */
async function callProject() {
  const { project, call } = await startServices();
  const videos = scratchFolder();
  for (const name of ['conversation.mp4', 'conversation.vtt'])
    fs.copyFileSync(reference('media', name), path.join(videos, name));
  const { key } = (await call('sources.add', { paths: [videos], language: 'en' })).added[0]!;
  await call('sources.open', { key });
  for (const [voice, description] of Object.entries(CAST))
    await call('cast.save', { key, description, voices: [voice] });
  await call('draftItems.make', { turn: 50, who: 50 });
  for (const { id } of (await call('draftItems.queue', { limit: 10 })).drafts)
    await call('draftItems.accept', { id });
  for (const name of ['One', 'Two', 'Three']) await call('people.save', { name, roles: ['annotator'] });
  const people = listPeople(project.db);
  await project.writes.add(() => {
    for (const item of allItems(project.db)) {
      const judgement = proposed(item);
      for (const { id: personId } of people.filter(({ name }) => name !== 'Lead'))
        recordLabel(project, item, { personId, judgement, origin: 'model', activeMs: null, informed: false });
      if (judgement.kind === 'turn' && judgement.intervene)
        recordDecision(
          project,
          item,
          people.find(({ name }) => name === 'Lead')!,
          { kind: 'turn', speaker: null, intervene: true, reference: judgement.continuation },
          '',
        );
    }
  });
  await call('project.close');
  return project.folder;
}

if (REFERENCE_DIR) {
  const folder = scratchFolder();
  await cli('export', await callProject(), '--out', path.join(folder, 'release'));
  // As in its tests, since not every mirror of the hub has it.
  const hasSmartTurn = missingFiles('smart-turn').length === 0;
  if (!hasSmartTurn) console.log('  Smart Turn is skipped until `turnpoint models` lists it as ready.');
  const models = LOCAL_MODELS.filter((model) => hasSmartTurn || model !== 'smart-turn').map((model) => ({
    provider: 'local',
    model,
  }));
  const sweep = writeJson(path.join(folder, 'sweep.json'), { dataset: 'release', models, proxy_judge: true });
  for (const run of await cliJson('sweep', sweep, '--out', path.join(folder, 'runs'))) {
    const { who, when, how } = run.scores;
    console.log(
      `  ${run.name}: Who ${who.accuracy} (${who.n}), When ${when.accuracy} (${when.n}), How ${how.qGold} (${how.n})`,
    );
    const { outcomes } = await readRun(run.folder);
    for (const { task, id, gold, text, probability, fault, latencyMs } of outcomes.all())
      console.log(`    ${JSON.stringify({ task, id, gold, text, probability, fault, latencyMs })}`);
  }
} else console.log('  Skipped: the call is in TURNPOINT_REFERENCE_DIR, which is not set.');
