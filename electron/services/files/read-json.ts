import { AsyncLocalStorage } from 'node:async_hooks';
import { z } from 'zod';
import { en, zhCN } from 'zod/locales';
import type { Language } from '../../../shared/language.ts';
import { Problem } from '../../../shared/problem.ts';
import { readTextFile } from './read-text.ts';

export async function readJsonFile(file: string, encoding?: string): Promise<unknown> {
  const text = await readTextFile(file, encoding);
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message quotes the file, line breaks included.
    throw new Problem('import.notJson', { file, cause: (error as SyntaxError).message.replace(/\s+/g, ' ') });
  }
}

/** The language of the current call, for zod's errors, which are quoted in our messages. */
export const callLanguage = new AsyncLocalStorage<Language>();

const LOCALES = { en: en(), zh: zhCN() };

export function parseInCallLanguage<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.ZodSafeParseResult<z.output<Schema>> {
  return schema.safeParse(value, { error: LOCALES[callLanguage.getStore() ?? 'en'].localeError });
}

/** Checks what was read from `file`, naming the first few faults. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  json: unknown,
  file: string,
): z.output<Schema> {
  const result = parseInCallLanguage(schema, json);
  if (result.success) return result.data;
  const cause = z.prettifyError({ issues: result.error.issues.slice(0, 5) });
  throw new Problem('evaluation.badFile', { file, cause });
}
