// Where an imported row contradicts itself. A table's spare cells are metadata, and are fixed by editing that.
import { valueAt } from '../benchmark/fields.ts';
import { findIntervals, findTarget, type Interval } from '../benchmark/wording.ts';
import { descriptionKey, type Item } from '../items.ts';
import { message } from '../problem.ts';
import { yesOrNo } from '../tables/words.ts';
import { formatSeconds, parseBenchmarkTime } from '../time.ts';
import type { AuditedItem, RuleFinding } from './rule-finding.ts';

const SUBJECT = /^(?:should|did|does|will|would)\s+(?:the\s+)?(.+?)\s(?:speak|talk)\b/i;
const SPELLINGS = new Map(
  Object.entries({ grey: 'gray', blonde: 'blond', colour: 'color', coloured: 'colored', centre: 'center' }),
);

function textAt(holder: unknown, field: string): string {
  const value = valueAt(holder, field);
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

const personKey = (description: string): string =>
  descriptionKey(description)
    .split(/[\s-]+/)
    .map((word) => SPELLINGS.get(word) ?? word)
    .join('');

const isSamePerson = (one: string | null, other: string): boolean =>
  one === other || (!!one && personKey(one) === personKey(other));

const tableQuestion = ({ metadata }: Item): string =>
  textAt(metadata, 'question_1') || textAt(metadata, 'question');

/** Once the lead has moved the pause, the row's time no longer describes the item. */
function keepsRowPause({ importedRow, startMs, pauseMs }: Item): boolean {
  const rowMs = parseBenchmarkTime(textAt(importedRow, 'question_1.timestamp'));
  return rowMs === pauseMs || rowMs === pauseMs - startMs;
}

function keepsRowTarget({ item, target }: AuditedItem): boolean {
  return isSamePerson(findTarget(textAt(item.importedRow, 'question_2.question')), target);
}

function referenceOfNoRow(audited: AuditedItem): string {
  const row = audited.item.importedRow;
  const letter = textAt(row, 'question_1.correct_answer').normalize('NFKC').toUpperCase();
  const saidNo = yesOrNo(textAt(row, `question_1.option_${letter}`)) === false;
  return saidNo && keepsRowPause(audited.item) && keepsRowTarget(audited)
    ? textAt(row, 'question_2.answer')
    : '';
}

export function referenceOnNo(audited: AuditedItem): RuleFinding[] {
  const { item, answer, references } = audited;
  if (answer !== 'no') return [];
  const dropped = referenceOfNoRow(audited);
  const reference = dropped || references[0] || textAt(item.metadata, 'reference');
  if (!reference) return [];
  const said = message(dropped ? 'audit.referenceOnNoRow' : 'audit.referenceOnNo', { reference });
  return [{ rule: 'reference-on-no', severity: 'warning', items: [item.id], message: said }];
}

/** A range covers any pause inside it, and a whole second any pause that rounds to it either way. */
function covers({ startMs, endMs }: Interval, pauseMs: number): boolean {
  const slackMs = endMs % 1000 === 0 ? 1000 : 100;
  return pauseMs > (startMs ?? endMs) - slackMs && pauseMs < endMs + slackMs;
}

export function timeMismatch({ item }: AuditedItem): RuleFinding[] {
  const { task, startMs, pauseMs } = item;
  const rowQuestion = keepsRowPause(item) ? textAt(item.importedRow, 'question_1.question') : '';
  const question = task.kind === 'who' ? task.question : rowQuestion || tableQuestion(item);
  // A who item's interval ends at the pause. A table may count from the start of the video or of the window.
  const mentions = findIntervals(question).map((said) =>
    task.kind === 'who' ? { ...said, startMs: null } : said,
  );
  const [first] = mentions;
  if (!first || mentions.some((said) => covers(said, pauseMs) || covers(said, pauseMs - startMs))) return [];
  const params = { question, said: formatSeconds(first.endMs), pause: formatSeconds(pauseMs - startMs) };
  const said = message('audit.timeMismatch', params);
  return [{ rule: 'time-mismatch', severity: 'warning', items: [item.id], message: said }];
}

export function targetMismatch(audited: AuditedItem): RuleFinding[] {
  const { item, target } = audited;
  if (item.task.kind !== 'turn') return [];
  const questions = keepsRowTarget(audited) ? [textAt(item.importedRow, 'question_1.question')] : [];
  const named = [...questions, tableQuestion(item)].flatMap((question) => SUBJECT.exec(question)?.[1] ?? []);
  // A table may give the target both in a column and in the second question.
  if (isSamePerson(textAt(item.importedRow, 'target'), target))
    named.push(findTarget(textAt(item.importedRow, 'question_2')) ?? target);
  const other = named.find((description) => !isSamePerson(description, target));
  if (other === undefined) return [];
  const said = message('audit.targetMismatch', { other, target });
  return [{ rule: 'target-mismatch', severity: 'warning', items: [item.id], message: said }];
}
