// The stored form of a run: a manifest, and a log from which every score is derived.
import { z } from 'zod';
import {
  DEFAULT_CONCURRENCY,
  DEFAULT_SEED,
  DEFAULT_SILENCE_SECONDS,
  DEFAULT_TIMEOUT_SECONDS,
  DELIVERIES,
  INPUT_FORMS,
  MAX_CONCURRENCY,
  MAX_SHARDS,
  MAX_TIMEOUT_SECONDS,
  PROVIDERS,
  TASKS,
} from './options.ts';

export * from './options.ts';

export const RUN_VERSION = 1;

export const taskSchema = z.enum(TASKS);

const nameSchema = z.string().trim().min(1);
const concurrencySchema = z.int().min(1).max(MAX_CONCURRENCY);
const templateSchema = z.string().trim().min(1).max(100_000);

/** Wording in place of Turnpoint's own. */
export const wordingSchema = z.object({
  prompts: z.partialRecord(taskSchema, templateSchema).optional(),
  rubric: templateSchema.optional(),
});
export type Wording = z.infer<typeof wordingSchema>;

/** `index` runs from 1 to `count`. */
const shardSchema = z
  .object({ index: z.int().min(1), count: z.int().min(1).max(MAX_SHARDS) })
  .refine(({ index, count }) => index <= count, 'The shard’s number is above the count of shards');
export type Shard = z.infer<typeof shardSchema>;

/** What the user asks for. It names where keys are, and never holds one. */
export const runRequestSchema = z.object({
  dataset: nameSchema,
  provider: z.enum(PROVIDERS),
  model: nameSchema,
  baseUrl: nameSchema.optional(),
  apiKeyEnv: nameSchema.optional(),
  /** A key in the system's store. */
  keyName: nameSchema.optional(),
  /** The program and its arguments, for the `command` provider. */
  command: z.array(z.string()).min(1).optional(),
  tasks: z
    .array(taskSchema)
    .min(1)
    .default([...TASKS]),
  input: z.enum(INPUT_FORMS).default('audio-video'),
  delivery: z.enum(DELIVERIES).default('auto'),
  seed: z.int().default(DEFAULT_SEED),
  silenceSeconds: z.number().positive().default(DEFAULT_SILENCE_SECONDS),
  concurrency: concurrencySchema.default(DEFAULT_CONCURRENCY),
  timeoutSeconds: z.number().positive().max(MAX_TIMEOUT_SECONDS).default(DEFAULT_TIMEOUT_SECONDS),
  ...wordingSchema.shape,
  shard: shardSchema.optional(),
  checkInput: z.boolean().default(false),
  judgesFile: nameSchema.optional(),
  proxyJudge: z.boolean().default(false),
});
export type RunRequest = z.infer<typeof runRequestSchema>;

/** Who is to judge a run. `dataset` is for one that has moved. */
export const judgingRequestSchema = runRequestSchema
  .pick({ dataset: true, judgesFile: true, proxyJudge: true, rubric: true })
  .partial({ dataset: true });
export type JudgingRequest = z.infer<typeof judgingRequestSchema>;

/** An entry of the benchmark's judges file. */
export const judgeSchema = z.object({
  name: nameSchema,
  model: nameSchema,
  base_url: nameSchema,
  api_key_env: z.string().nullish(),
  /** A key in the system's store. */
  key_name: z.string().nullish(),
  max_concurrency: concurrencySchema.default(2),
  include_modalities: z.boolean().default(true),
  enable_thinking: z.boolean().nullish(),
  reasoning_effort: z.string().nullish(),
});
export type Judge = z.infer<typeof judgeSchema>;

const samplingSchema = z.object({ temperature: z.number(), topP: z.number(), maxTokens: z.number() });
const namedSchema = z.array(z.object({ name: nameSchema }));

const raterSchema = z.object({
  /** The rater's name in the log, which never changes. */
  name: nameSchema,
  /** Their id in the project. Without it they are known by name. */
  personId: z.string().optional(),
  /** Set if they are now called something else. */
  currentName: nameSchema.optional(),
});
export type Rater = z.infer<typeof raterSchema>;

const panelSchema = z.discriminatedUnion('kind', [
  z.object({
    /** A digest of what shapes its scores, so equal panels have equal ids across runs. */
    id: z.string(),
    kind: z.literal('models'),
    judges: z.array(judgeSchema),
    rubric: z.string(),
    sampling: samplingSchema,
  }),
  z.object({ id: z.string(), kind: z.literal('people'), judges: z.array(raterSchema) }),
  z.object({ id: z.string(), kind: z.literal('proxy'), judges: namedSchema }),
]);
export type Panel = z.infer<typeof panelSchema>;
export type ModelsPanel = Extract<Panel, { kind: 'models' }>;

export const PROXY_PANEL: Panel = { id: 'chrf', kind: 'proxy', judges: [{ name: 'chrF' }] };

/** One task on one item. */
const caseSchema = z.object({
  task: taskSchema,
  id: z.string(),
  /** A letter, YES or NO. */
  gold: z.string(),
  /** The items of one source share it. */
  source: z.string(),
  metadata: z.record(z.string(), z.string()),
});
export type Case = z.infer<typeof caseSchema>;

export const manifestSchema = z.object({
  version: z.literal(RUN_VERSION),
  createdAt: z.string(),
  /** The latest request, kept so that the app can resume it. */
  request: runRequestSchema,
  /** The settings that affect replies. They cannot change once the run has a reply. */
  settings: z.object({
    provider: z.string(),
    model: z.string(),
    tasks: z.array(taskSchema),
    /** A digest of all the dataset's items, whatever the provider, tasks or shard. */
    dataset: z.string(),
    /** A digest of the videos or transcripts that the model gets; null if it gets neither. */
    media: z.string().nullable(),
    input: z.enum(INPUT_FORMS),
    delivery: z.enum(DELIVERIES),
    seed: z.number(),
    silenceSeconds: z.number(),
    command: z.array(z.string()).nullable(),
    shard: shardSchema.nullable(),
    prompts: z.record(taskSchema, z.string()),
    sampling: samplingSchema,
  }),
  /** Oldest first. */
  panels: z.array(panelSchema),
  cases: z.array(caseSchema),
});
export type RunManifest = z.infer<typeof manifestSchema>;
export type RunSettings = RunManifest['settings'];

/** What `Outcome.scores` is keyed by. */
export function judgeKey(panelId: string, name: string): string {
  return `${panelId}/${name}`;
}

export function judgeKeysOf(panel: Pick<Panel, 'id' | 'judges'> | null): string[] {
  return panel?.judges.map(({ name }) => judgeKey(panel.id, name)) ?? [];
}

const completionSchema = z.object({
  /** Exactly as it came; null when nothing did. */
  text: z.string().nullable(),
  /** Why the call does not count as answered. */
  error: z.string().optional(),
  /** Set exactly when `error` is. Only a failed call is made again. */
  fault: z.enum(['failed', 'truncated', 'refused']).optional(),
  finishReason: z.string().optional(),
  attempts: z.number().optional(),
  /** What was sent in place of a prefix that was over the provider's limit. */
  reduced: z.enum(['shrunk', 'frames']).optional(),
  latencyMs: z.number().optional(),
  tokens: z.object({ input: z.number(), output: z.number() }).optional(),
});
export type Completion = z.infer<typeof completionSchema>;
export type CallFault = NonNullable<Completion['fault']>;

export const logEntrySchema = z.discriminatedUnion('type', [
  completionSchema.extend({ type: z.literal('reply'), task: taskSchema, id: z.string() }),
  completionSchema.extend({
    type: z.literal('judgement'),
    panel: z.string(),
    judge: z.string(),
    id: z.string(),
    /** From a person or the proxy, with a null `text`. A later one replaces an earlier. */
    score: z.number().min(0).max(100).optional(),
  }),
]);
export type LogEntry = z.infer<typeof logEntrySchema>;
