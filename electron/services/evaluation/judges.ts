import { hash } from 'node:crypto';
import { z } from 'zod';
import { completeTemplate, JUDGE_SAMPLING, RUBRIC } from '../../../shared/evaluation/prompts.ts';
import { judgeSchema, PANEL_SIZE, type Judge, type ModelsPanel } from '../../../shared/evaluation/run.ts';
import { Problem } from '../../../shared/problem.ts';
import { readJsonFile, checked } from '../files/read-json.ts';
import { connectChat, type Chat } from './providers/chat.ts';
import type { KeySource } from './providers/provider.ts';

export async function readPanel(file: string, template = RUBRIC): Promise<ModelsPanel> {
  const { judges } = checked(z.object({ judges: z.array(judgeSchema) }), await readJsonFile(file), file);
  if (judges.length !== PANEL_SIZE || new Set(judges.map(({ name }) => name)).size !== PANEL_SIZE)
    throw new Problem('evaluation.panelSize', { file });
  const rubric = completeTemplate('rubric', template);
  const shaping = judges
    .map((judge) => JSON.stringify([judge.name, judge.model, judge.enable_thinking, judge.reasoning_effort]))
    .sort();
  const id = hash('sha256', JSON.stringify([shaping, rubric, JUDGE_SAMPLING])).slice(0, 16);
  return { id, kind: 'models', judges, rubric, sampling: JUDGE_SAMPLING };
}

export function connectJudge(judge: Judge, timeoutSeconds: number, keys: KeySource): Promise<Chat> {
  return connectChat(
    {
      model: judge.model,
      baseUrl: judge.base_url,
      apiKeyEnv: judge.api_key_env,
      keyName: judge.key_name,
      timeoutSeconds,
      sampling: JUDGE_SAMPLING,
      extras: {
        modalities: judge.include_modalities ? ['text'] : undefined,
        enable_thinking: judge.enable_thinking ?? undefined,
        reasoning_effort: judge.reasoning_effort ?? undefined,
      },
    },
    keys,
  );
}
