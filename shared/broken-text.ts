import { message, type Message } from './problem.ts';

const LONE_SURROGATE = /\p{Surrogate}/u;
const QUOTED_BEFORE = 30;

/** Looks through a value, keys included, for half of a surrogate pair, which no UTF-8 file can hold. */
export function brokenTextIn(value: unknown): Message | null {
  if (typeof value === 'string') {
    if (value.isWellFormed()) return null;
    const at = value.search(LONE_SURROGATE);
    const text = value.slice(Math.max(0, at - QUOTED_BEFORE), at + 1).toWellFormed();
    return message('system.halfCharacter', { text });
  }
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return null;
  for (const part of Array.isArray(value) ? value : Object.entries(value)) {
    const fault = brokenTextIn(part);
    if (fault) return fault;
  }
  return null;
}
