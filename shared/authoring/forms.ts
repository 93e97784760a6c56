// What an edit can change of an item, and which changes rule 6 counts as a new revision.
import { chrF } from '../evaluation/chrf.ts';
import { descriptionKey, type Item } from '../items.ts';

export type ItemForm = Pick<
  Item,
  'revision' | 'startMs' | 'pauseMs' | 'task' | 'context' | 'metadata' | 'withdrawn'
>;

export function formOf({ revision, startMs, pauseMs, task, context, metadata, withdrawn }: Item): ItemForm {
  return { revision, startMs, pauseMs, task, context, metadata, withdrawn };
}

type Definition = Omit<ItemForm, 'revision'>;

const PARTS = {
  start: (form) => form.startMs,
  pause: (form) => form.pauseMs,
  target: ({ task }) => task.kind === 'turn' && task.target,
  interval: ({ task }) => task.kind === 'who' && task.intervalStartMs,
  options: ({ task }) => task.kind === 'who' && task.options,
  question: ({ task }) => task.kind === 'who' && task.question,
  proposal: ({ task: { proposal } }) => proposal && Object.entries(proposal).sort(),
  context: (form) => form.context,
  metadata: (form) => form.metadata,
  withdrawn: (form) => form.withdrawn,
} satisfies Record<string, (form: Definition) => unknown>;
export type Part = keyof typeof PARTS;

const SHOWN: Part[] = ['start', 'pause', 'target', 'interval', 'options', 'question'];

/** What an annotator is shown. Fingerprints in packs are made of this, so its shape is part of the format. */
export function shownParts(form: Definition): unknown[] {
  return SHOWN.map((part) => PARTS[part](form));
}

export function changedParts(before: Definition, after: Definition): Part[] {
  return (Object.keys(PARTS) as Part[]).filter(
    (part) => JSON.stringify(PARTS[part](before)) !== JSON.stringify(PARTS[part](after)),
  );
}

export function changedShownParts(before: Definition, after: Definition): Part[] {
  return changedParts(before, after).filter((part) => SHOWN.includes(part));
}

/** Whether a label on one definition would hold for the other. */
export function asksTheSame(one: Definition, other: Definition): boolean {
  return changedShownParts(one, other).length === 0;
}

export const MAX_MINOR_MOVE_MS = 250;

function marksOf({ startMs, pauseMs, task }: Definition): number[] {
  return [
    startMs,
    pauseMs,
    ...(task.kind === 'who' && task.intervalStartMs !== null ? [task.intervalStartMs] : []),
  ];
}

function ordersOf(places: number[]): number[][] {
  if (places.length <= 1) return [places];
  return places.flatMap((first) =>
    ordersOf(places.filter((place) => place !== first)).map((rest) => [first, ...rest]),
  );
}

/** Whether an option has another's words, or the options are more like the old ones in another order. */
function isReordered(old: string[], fresh: string[]): boolean {
  if (fresh.some((option, place) => option !== old[place] && old.includes(option))) return true;
  const likeness = (order: number[]): number =>
    order.reduce((sum, was, place) => sum + chrF(fresh[place] ?? '', old[was] ?? ''), 0);
  const [kept = 0, ...others] = ordersOf([...old.keys()]).map(likeness);
  return others.some((other) => other > kept + 1e-9);
}

/** What keeps a change from being a minor edit. Whether new words mean the same, only the editor can say. */
export function majorChange(before: Definition, after: Definition): 'target' | 'moved' | 'reordered' | null {
  if (changedParts(before, after).includes('target')) return 'target';
  const [was, now] = [marksOf(before), marksOf(after)];
  if (
    was.length !== now.length ||
    now.some((ms, mark) => Math.abs(ms - (was[mark] ?? 0)) > MAX_MINOR_MOVE_MS)
  )
    return 'moved';
  const [old = [], fresh = []] = [before.task, after.task].map((task) =>
    task.kind === 'who' ? task.options.map(descriptionKey) : [],
  );
  return isReordered(old, fresh) ? 'reordered' : null;
}

/** The parts that an edit changed while it kept the labels. */
export function minorParts(before: ItemForm, after: ItemForm): Part[] {
  return before.revision === after.revision ? changedShownParts(before, after) : [];
}

export type EditKind = 'create' | 'edit' | 'withdraw' | 'restore';
