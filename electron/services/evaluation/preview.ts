import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { RunPreview } from '../../../shared/commands/evaluation.ts';
import type { CaseResults } from '../../../shared/evaluation/case-results.ts';
import { judgeKeysOf, type RunRequest } from '../../../shared/evaluation/run.ts';
import type { Job } from '../../../shared/job.ts';
import { openTasksOf, questionOf } from './asking.ts';
import { findVideo } from './clips.ts';
import { contextNotes } from './dataset.ts';
import { findMaterial, planRun, type EvaluationPlan } from './evaluate.ts';
import { checkItems } from './material.ts';
import type { KeySource } from './providers/provider.ts';
import { readResumable } from './run-folder.ts';
import { findTranscript } from './transcripts.ts';

const INPUT_CHECK_CALLS = 2;

function countCalls(
  { request, items, judging }: EvaluationPlan,
  outcomes?: CaseResults,
): RunPreview['calls'] {
  const calls = { who: 0, when: 0, how: 0 };
  for (const item of items) for (const task of openTasksOf(item, outcomes)) calls[task]++;
  const model = calls.who + calls.when + calls.how;
  const keys = judgeKeysOf(judging.models?.panel ?? null);
  const owed = (outcomes?.responses() ?? []).flatMap(({ scores }) => keys.filter((key) => !scores.has(key)));
  const inputCheck = request.checkInput && model > 0 ? INPUT_CHECK_CALLS : 0;
  return { ...calls, model, judges: owed.length + calls.how * keys.length, inputCheck };
}

async function firstRequest(
  plan: EvaluationPlan,
  outcomes: CaseResults | undefined,
  job: Job,
): Promise<RunPreview['first']> {
  const item = plan.items.find((candidate) => openTasksOf(candidate, outcomes).length > 0);
  const [task] = item ? openTasksOf(item, outcomes) : [];
  if (!item || !task) return null;
  const scratch = await fs.mkdtemp(path.join(os.tmpdir(), 'turnpoint-preview-'));
  try {
    const material = await findMaterial({ ...plan, items: [item] }, scratch, job);
    const question = await questionOf(item, task, plan.settings.prompts[task], material, job.signal);
    const { id, prompt, transcript } = question;
    return { task, id, prompt, transcript, request: (await plan.provider.preview?.(question)) ?? null };
  } finally {
    await fs.rm(scratch, { recursive: true, force: true });
  }
}

/** What a run would do, or what is left of the one in `folder`. It makes no call and leaves no file. */
export async function previewRun(
  request: RunRequest,
  folder: string | null,
  keys: KeySource,
  job: Job,
): Promise<RunPreview> {
  const plan = await planRun(request, keys);
  const outcomes = folder === null ? undefined : (await readResumable(folder, plan.settings))?.outcomes;
  if (request.input === 'transcript') await checkItems(plan.items, job, findTranscript);
  else if (plan.provider.needsMedia) await checkItems(plan.items, job, findVideo);
  const notes = plan.judging.models ? contextNotes(plan.items) : [];
  return { calls: countCalls(plan, outcomes), notes, first: await firstRequest(plan, outcomes, job) };
}
