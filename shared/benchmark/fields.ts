// Reads one field of a row, or throws the cause for which the row is bad.
import { Problem } from '../problem.ts';
import { plainText } from '../tables/words.ts';

export const MAX_FIELD_LENGTH = 4000;
export const MAX_TRANSCRIPT_LENGTH = 100_000;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `field` is a path such as `question_1.timestamp`. */
export function valueAt(row: unknown, field: string): unknown {
  return field
    .split('.')
    .reduce((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), row);
}

export function optionalText(row: unknown, field: string, limit = MAX_FIELD_LENGTH): string {
  const value = valueAt(row, field) ?? '';
  if (typeof value !== 'string' && typeof value !== 'number') throw new Problem('import.notText', { field });
  // A number this large has lost its last digits in parsing.
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw new Problem('import.notText', { field });
  const text = plainText(String(value));
  if (text.length > limit) throw new Problem('import.tooLong', { field, limit });
  return text;
}

export function requiredText(row: unknown, field: string): string {
  const text = optionalText(row, field);
  if (text === '') throw new Problem('import.missingField', { field });
  return text;
}

/** One of `choices`, whatever its case or width. */
export function choice<Choice extends string>(
  row: unknown,
  field: string,
  choices: readonly Choice[],
): Choice {
  const value = requiredText(row, field);
  const key = value.normalize('NFKC').replace(/\.$/, '').toUpperCase();
  const chosen = choices.find((candidate) => candidate === key);
  if (!chosen) throw new Problem('import.badChoice', { field, value, choices: choices.join(', ') });
  return chosen;
}
