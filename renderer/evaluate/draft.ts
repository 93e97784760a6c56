import type { ChangeEvent } from 'react';
import { create } from 'zustand';
import type { InputOf } from '../../shared/commands/index.ts';
import { PROMPTS, RUBRIC } from '../../shared/evaluation/prompts.ts';
import {
  BASELINES,
  DEFAULT_CONCURRENCY,
  DEFAULT_SEED,
  DEFAULT_SILENCE_SECONDS,
  DEFAULT_TIMEOUT_SECONDS,
  TASKS,
  type Delivery,
  type InputForm,
  type ProviderName,
  type Task,
} from '../../shared/evaluation/run.ts';
import { useSession } from '../common/session.ts';
import { NEEDS } from './provider-needs.ts';

export const STANDARD_TEXTS = { ...PROMPTS, rubric: RUBRIC };
export type PromptTexts = Record<Task | 'rubric', string>;

const TYPED = {
  provider: 'baseline' as ProviderName,
  baseline: BASELINES[0] as (typeof BASELINES)[number],
  model: '',
  baseUrl: '',
  apiKeyEnv: '',
  keyName: '',
  program: '',
  /** One to a line, so that none needs quoting. */
  programArguments: '',
  input: 'audio-video' as InputForm,
  delivery: 'auto' as Delivery,
  judgesFile: '',
};

/** A number field holds text while it is empty or half typed. */
export type NumberValues = Record<
  'concurrency' | 'timeoutSeconds' | 'seed' | 'silenceSeconds',
  number | string
>;
const NUMBERS: NumberValues = {
  concurrency: DEFAULT_CONCURRENCY,
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
  seed: DEFAULT_SEED,
  silenceSeconds: DEFAULT_SILENCE_SECONDS,
};

const BLANK = {
  ...TYPED,
  ...NUMBERS,
  /** The dataset of the last run started. A new form offers the newest release instead. */
  startedOn: '',
  /** The settings that the last input check was made with. Its result is shown only for them. */
  checked: '',
  tasks: [...TASKS] as Task[],
  texts: STANDARD_TEXTS as PromptTexts,
  proxyJudge: false,
  showsAdvanced: false,
};
export type RunDraft = typeof BLANK;

const useDrafts = create<Record<string, RunDraft>>(() => ({}));

interface RunDraftHandle {
  draft: RunDraft;
  change: (change: Partial<RunDraft>) => void;
  /** The props that tie a text field or a select to one value. */
  bind: (name: keyof typeof TYPED) => object;
}

/** The form's values, kept for each project while the window is open: the next run mostly repeats them. */
export function useRunDraft(): RunDraftHandle {
  const project = useSession((state) => state.session?.project?.folder ?? '');
  const draft = useDrafts((drafts) => drafts[project] ?? BLANK);
  const change: RunDraftHandle['change'] = (changed) =>
    useDrafts.setState((drafts) => ({ [project]: { ...(drafts[project] ?? BLANK), ...changed } }));
  const bind: RunDraftHandle['bind'] = (name) => ({
    value: draft[name],
    withAsterisk: false,
    spellCheck: false,
    onChange: (event: ChangeEvent<HTMLInputElement>) => change({ [name]: event.currentTarget.value }),
  });
  return { draft, change, bind };
}

/** The prompts that differ from Turnpoint's own. An empty prompt stands for the standard text. */
export function editedTexts({ texts }: RunDraft): Partial<PromptTexts> {
  return Object.fromEntries(
    Object.entries(texts).filter(
      ([name, text]) => text.trim() && text !== STANDARD_TEXTS[name as keyof PromptTexts],
    ),
  );
}

const text = (typed: string): string | undefined => typed.trim() || undefined;
const number = (typed: number | string): number | undefined => (typed === '' ? undefined : Number(typed));

type RunRequest = InputOf<'evaluation.start'>;

/** Takes only the fields that are shown for the provider, so that one left from another has no effect. */
export function modelOf(draft: RunDraft): Omit<RunRequest, 'dataset'> {
  const { provider } = draft;
  if (provider === 'baseline') {
    return {
      provider,
      model: draft.baseline,
      seed: draft.baseline === 'random' ? number(draft.seed) : undefined,
      silenceSeconds: draft.baseline === 'silence' ? number(draft.silenceSeconds) : undefined,
    };
  }
  const needs = NEEDS[provider];
  const keyName = needs.key ? text(draft.keyName) : undefined;
  return {
    provider,
    model: draft.model,
    baseUrl: needs.address ? text(draft.baseUrl) : undefined,
    keyName,
    apiKeyEnv: needs.key && !keyName ? text(draft.apiKeyEnv) : undefined,
    command:
      provider === 'command'
        ? [draft.program, ...draft.programArguments.split('\n').filter(Boolean)]
        : undefined,
    input: draft.input,
    delivery: needs.deliveries.includes(draft.delivery) ? draft.delivery : undefined,
    concurrency: number(draft.concurrency),
    timeoutSeconds: number(draft.timeoutSeconds),
  };
}

export function requestOf(draft: RunDraft, dataset: string): RunRequest {
  const { rubric, ...prompts } = editedTexts(draft);
  const { tasks, proxyJudge } = draft;
  return {
    ...modelOf(draft),
    dataset,
    tasks,
    prompts,
    rubric,
    proxyJudge,
    judgesFile: text(draft.judgesFile),
  };
}
