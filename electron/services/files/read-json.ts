import { z } from 'zod';
import { Problem } from '../../../shared/problem.ts';
import { parseInCallLanguage } from './call-language.ts';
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
