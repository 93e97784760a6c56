import { AsyncLocalStorage } from 'node:async_hooks';
import type { z } from 'zod';
import { en, zhCN } from 'zod/locales';
import type { Language } from '../../../shared/language.ts';

/** The language of the current call, for zod's errors, which are quoted in our messages. */
export const callLanguage = new AsyncLocalStorage<Language>();

const LOCALES = { en: en(), zh: zhCN() };

export function parseInCallLanguage<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.ZodSafeParseResult<z.output<Schema>> {
  return schema.safeParse(value, { error: LOCALES[callLanguage.getStore() ?? 'en'].localeError });
}
