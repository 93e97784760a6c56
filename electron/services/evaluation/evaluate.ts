import path from 'node:path';
import { CANDIDATE_SAMPLING, completeTemplate, promptsOf } from '../../../shared/evaluation/prompts.ts';
import {
  TASKS,
  type ModelsPanel,
  type RunRequest,
  type RunSettings,
} from '../../../shared/evaluation/run.ts';
import type { Job } from '../../../shared/job.ts';
import { message, Problem, type Message } from '../../../shared/problem.ts';
import { refuseFileAsFolder } from '../files/folders.ts';
import { askModel, openTasksOf } from './asking.ts';
import { findClips } from './clips.ts';
import { casesOf, readDataset, type DatasetItem } from './dataset.ts';
import { checkInput } from './input-check.ts';
import { judgeResponses, prepareJudging, type JudgedRun, type Judging, type Notify } from './judging.ts';
import { NO_MATERIAL, type Material } from './material.ts';
import { providers } from './providers/index.ts';
import type { KeySource, Provider } from './providers/provider.ts';
import { withNewOrResumedRun } from './run-folder.ts';
import { findTranscripts } from './transcripts.ts';

/** A request that has been checked, as far as can be done without reading any video. */
export interface EvaluationPlan {
  request: RunRequest;
  settings: Omit<RunSettings, 'media'>;
  items: DatasetItem[];
  provider: Provider;
  judging: Judging;
}

export function requireSound({ provider, input }: RunRequest): void {
  if (provider === 'baseline' || input === 'video' || input === 'transcript')
    throw new Problem('evaluation.nothingToCheck');
}

export async function planRun(
  asked: RunRequest,
  keys: KeySource,
  panel?: ModelsPanel | null,
): Promise<EvaluationPlan> {
  const request = {
    ...asked,
    dataset: path.resolve(asked.dataset),
    judgesFile: asked.judgesFile && path.resolve(asked.judgesFile),
    rubric: asked.rubric && completeTemplate('rubric', asked.rubric),
    // These providers neither use nor check an address or a key, so none is stored.
    ...(['baseline', 'command'].includes(asked.provider) && { baseUrl: undefined }),
    ...(asked.provider === 'baseline' && { apiKeyEnv: undefined, keyName: undefined }),
  };
  const { model, input, delivery, seed, silenceSeconds, command = null, shard = null } = request;
  if (request.checkInput) requireSound(request);
  const prompts = promptsOf(request.prompts);
  const provider = await providers[request.provider](request, keys);
  const judging = await prepareJudging(request, keys, panel);
  const tasks = TASKS.filter((task) => request.tasks.includes(task));
  const { digest, items } = await readDataset(request.dataset, tasks, shard);
  const settings = {
    provider: request.provider,
    model,
    tasks,
    dataset: digest,
    input,
    delivery,
    seed,
    silenceSeconds,
    command,
    shard,
    prompts,
    sampling: CANDIDATE_SAMPLING,
  };
  return { request, settings, items, provider, judging };
}

export async function findMaterial(
  { request, provider, items }: EvaluationPlan,
  cache: string,
  job: Job,
  notify?: Notify,
): Promise<Material> {
  if (request.input === 'transcript') return findTranscripts(items, job, notify);
  return provider.needsMedia ? findClips(items, request.input, cache, job) : NO_MATERIAL;
}

export interface RunPlace {
  folder: string;
  /** Where prefixes are kept. */
  cache: string;
  keys: KeySource;
  /** Judges the run if the request names no judges file. */
  panel?: ModelsPanel | null;
  /** Called when the model passes the input check, and with warnings about what its judges will lack. */
  notify?: Notify;
}

async function confirmHearing({ request: { model }, provider }: EvaluationPlan, job: Job): Promise<Message> {
  const { hears, inventsSpeech, heard, control } = await checkInput(provider, job);
  if (!hears) throw new Problem('evaluation.doesNotHear', { model, heard, control });
  return message(inventsSpeech ? 'evaluation.inventsSpeech' : 'evaluation.hears', { model, control });
}

/** Runs or resumes: makes every call that has no usable reply in the log. */
export async function evaluate(asked: RunRequest, place: RunPlace, job: Job): Promise<JudgedRun> {
  refuseFileAsFolder(place.folder);
  const plan = await planRun(asked, place.keys, place.panel);
  const { request, items, provider, judging } = plan;
  const material = await findMaterial(plan, place.cache, job, place.notify);
  const settings = { ...plan.settings, media: material.digest };
  const wanted = { createdAt: new Date().toISOString(), request, settings, cases: casesOf(items) };
  return withNewOrResumedRun(place.folder, wanted, async (run) => {
    material.remember?.();
    // Stored now, so that a run which stops before its judging is resumed with these same judges.
    if (judging.models && run.manifest.panels.length === 0) run.update({ panels: [judging.models.panel] });
    if (request.checkInput && items.some((item) => openTasksOf(item, run.outcomes).length > 0)) {
      const note = await confirmHearing(plan, job);
      place.notify?.(note);
    }
    await askModel(run, items, provider, material, job);
    return judgeResponses(run, items, judging, job, place.notify);
  });
}
