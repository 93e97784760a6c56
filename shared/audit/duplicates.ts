import { descriptionKey, LETTERS } from '../items.ts';
import type { MessageCode } from '../messages/index.ts';
import { message } from '../problem.ts';
import type { AuditedItem, RuleFinding, ItemFacts } from './rule-finding.ts';
import { wordingKey } from './words.ts';

/** Less dialogue than this may be the same in two videos by chance. */
const DISTINCT_CONTEXT = 60;

export function duplicateOptions({ item: { id, task }, answer }: AuditedItem): RuleFinding[] {
  if (task.kind !== 'who') return [];
  const options = LETTERS.map((letter, index) => ({ letter, text: task.options[index] ?? '' }));
  return [...Map.groupBy(options, ({ text }) => wordingKey(text)).values()].flatMap((same) => {
    if (same.length < 2) return [];
    const right = same.find(({ letter }) => letter === answer);
    const params = { letters: same.map(({ letter }) => letter).join(', '), option: same[0]?.text ?? '' };
    return {
      rule: 'duplicate-options',
      severity: right ? 'error' : 'warning',
      items: [id],
      message: right
        ? message('audit.rightOptionTwice', { ...params, answer: right.letter })
        : message('audit.optionTwice', params),
    };
  });
}

/** What the item asks, whichever video it is on and however its options are ordered. */
export function questionOf({ item: { task, startMs, pauseMs }, target }: AuditedItem): string {
  if (task.kind === 'turn') return `${pauseMs - startMs}\n${descriptionKey(target)}`;
  const from = task.intervalStartMs === null ? null : task.intervalStartMs - startMs;
  const options = task.options.map(wordingKey).sort();
  return [pauseMs - startMs, from, wordingKey(task.question), ...options].join('\n');
}

/** The text that shows an item on another video to be a copy: its context or right option. Empty if it has neither. */
export function contentOf({ item: { task, context }, answer }: AuditedItem): string {
  if (task.kind === 'turn') return context.length < DISTINCT_CONTEXT ? '' : wordingKey(context);
  return wordingKey(task.options[LETTERS.findIndex((letter) => letter === answer)] ?? '');
}

function repeatsIn(items: ItemFacts[], keyOf: (facts: ItemFacts) => string): ItemFacts[][] {
  return [...Map.groupBy(items, keyOf)].flatMap(([key, same]) => (key && same.length > 1 ? [same] : []));
}

function repeated(code: MessageCode, same: ItemFacts[]): RuleFinding[] {
  const [first] = same;
  if (!first) return [];
  const { who, target, source, pauseMs } = first;
  const subject = who?.question ?? target;
  const params = { copies: same.length, subject, file: source.name, pause: pauseMs / 1000 };
  const items = same.map(({ id }) => id);
  return [{ rule: 'duplicate-item', severity: 'warning', items, message: message(code, params) }];
}

export function duplicateItems(items: ItemFacts[]): RuleFinding[] {
  return repeatsIn(items, ({ questionKey }) => questionKey).flatMap((alike) => [
    ...repeatsIn(alike, ({ source, pauseMs }) => `${source.key} ${pauseMs}`).flatMap((same) =>
      repeated('audit.sameItem', same),
    ),
    ...repeatsIn(alike, ({ contentKey }) => contentKey)
      .filter((same) => new Set(same.map(({ source }) => source.key)).size > 1)
      .flatMap((same) => repeated('audit.copiedItem', same)),
  ]);
}
