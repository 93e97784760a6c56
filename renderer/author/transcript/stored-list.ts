import type { z } from 'zod';

/** A list that this computer keeps between starts of the app. */
export interface StoredList<Value> {
  read: () => Value[];
  write: (values: Value[]) => void;
}

export function storedList<Value>(key: string, schema: z.ZodType<Value>): StoredList<Value> {
  return {
    read() {
      try {
        return schema.array().parse(JSON.parse(localStorage.getItem(key) ?? '[]'));
      } catch {
        return [];
      }
    },
    write: (values) =>
      values.length > 0 ? localStorage.setItem(key, JSON.stringify(values)) : localStorage.removeItem(key),
  };
}
