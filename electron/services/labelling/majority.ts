// "Accept the majority": a preview, the rulings that it promised, and their undoing. Run each in one transaction.
import { insertDisclosure } from '../../../db/blindness.ts';
import {
  decisionsOfItem,
  itemIdsOfBatch,
  majorityBatches,
  nextMajorityBatch,
} from '../../../db/decisions.ts';
import { recordsOfItem } from '../../../db/item-records.ts';
import { queuedItemIds } from '../../../db/items.ts';
import { readSettings } from '../../../db/settings.ts';
import type {
  MajorityBatch,
  MajorityOutcome,
  MajorityRow,
  MajoritySelection,
  MajorityUndo,
} from '../../../shared/commands/bulk-rulings.ts';
import {
  askedQuestions,
  consensusOf,
  contradictsProposal,
  latestDecision,
  tally,
} from '../../../shared/consensus.ts';
import type { Item } from '../../../shared/items.ts';
import type { SettledAnswer } from '../../../shared/labels.ts';
import { LEFT_REASONS, majorityOf, type LeftReason } from '../../../shared/majority.ts';
import type { Person } from '../../../shared/people.ts';
import { Problem } from '../../../shared/problem.ts';
import type { Project } from '../project/project.ts';
import { stepsOver, type Steps } from '../work/steps.ts';
import { recordDecision } from './records.ts';
import { undo } from './undo.ts';

interface Acceptable extends MajorityRow {
  ruling: SettledAnswer;
  /** The revision, latest decision and labels that the ruling rests on. */
  basis: string;
}

interface Left {
  id: string;
  reason: LeftReason;
}

export interface MajorityPlan {
  accepted: Acceptable[];
  left: Left[];
}

const NO_LIMIT = -1;
const TELLS_OF_VOTES = new Set<LeftReason>(['tie', 'reference', 'newSpeaker']);

function countVotes({ db }: Project, item: Item): Acceptable | Left {
  const { id, revision, task } = item;
  const rules = readSettings(db);
  const records = recordsOfItem(db, item);
  const consensus = consensusOf(item, records, rules);
  const ruling = majorityOf(item, consensus, records.labels, rules);
  if (typeof ruling === 'string') return { id, reason: ruling };
  const { labels } = consensus;
  const judgements = labels.map((label) => label.judgement);
  const [top] = tally(ruling.kind === 'who' ? 'answer' : 'intervene', judgements);
  const question = ruling.kind === 'who' ? 'visibility' : 'speaker';
  const [most, fewer] = askedQuestions(rules.asksSpeaker).includes(question)
    ? tally(question, judgements)
    : [];
  const replaces = latestDecision(records.decisions, revision)?.id;
  return {
    id,
    ruling,
    basis: [revision, replaces, ...labels.map((label) => label.id).sort()].join(),
    answer: ruling.kind === 'who' ? ruling.answer : 'no',
    votes: top?.count ?? 0,
    labels: labels.length,
    againstProposal: contradictsProposal(task, ruling),
    ...(most && fewer && { alsoSplit: { question, votes: most.count } }),
  };
}

export function* planMajority(
  project: Project,
  person: Person,
  { ids, except }: MajoritySelection,
): Steps<MajorityPlan> {
  const { db } = project;
  const selected = new Set(ids ?? queuedItemIds(db, 'disputed', 0, NO_LIMIT, 0));
  for (const id of except) selected.delete(id);
  const plan: MajorityPlan = { accepted: [], left: [] };
  yield* stepsOver([...selected], 'checking', (id) => {
    const item = project.item(id);
    const counted = countVotes(project, item);
    // Nothing of the video is shown, so the person's other items stay open to them.
    if ('ruling' in counted || TELLS_OF_VOTES.has(counted.reason)) insertDisclosure(db, person.id, item);
    if ('ruling' in counted) plan.accepted.push(counted);
    else plan.left.push(counted);
  });
  return plan;
}

/** Returns what was done. It rules on nothing that the plan left, even if that has a majority by now. */
export function* acceptMajority(
  project: Project,
  person: Person,
  plan: MajorityPlan,
  reason: string,
): Steps<MajorityPlan & { batch: number | null }> {
  const batch = nextMajorityBatch(project.db);
  const done: MajorityPlan = { accepted: [], left: [...plan.left] };
  yield* stepsOver(plan.accepted, 'writing', ({ id, basis }) => {
    const item = project.item(id);
    const now = countVotes(project, item);
    if ('ruling' in now && now.basis === basis) {
      recordDecision(project, item, person, now.ruling, reason, [], batch);
      done.accepted.push(now);
    } else done.left.push({ id, reason: 'changed' });
  });
  return { ...done, batch: done.accepted.length > 0 ? batch : null };
}

/** Each list is cut off after `limit` items. */
export function outcomeOf({ accepted, left }: MajorityPlan, limit = Infinity): MajorityOutcome {
  const groups = Map.groupBy(left, ({ reason }) => reason);
  return {
    accepted: {
      total: accepted.length,
      againstProposal: accepted.filter((row) => row.againstProposal).length,
      // Those against the proposal are the likeliest to be wrong, so they come first.
      rows: accepted
        .toSorted((a, b) => Number(b.againstProposal) - Number(a.againstProposal))
        .slice(0, limit)
        .map(({ ruling: _ruling, basis: _basis, ...row }) => row),
    },
    left: LEFT_REASONS.flatMap((reason) => {
      const ids = groups.get(reason)?.map(({ id }) => id);
      return ids ? { reason, total: ids.length, ids: ids.slice(0, limit) } : [];
    }),
  };
}

export const undoableBatches = ({ db }: Project): MajorityBatch[] => majorityBatches(db);

export function* undoMajority(project: Project, person: Person, batch: number): Steps<MajorityUndo> {
  const ids = itemIdsOfBatch(project.db, batch);
  if (ids.length === 0) throw new Problem('majority.noSuchBatch', { batch });
  let undone = 0;
  yield* stepsOver(ids, 'writing', (id) => {
    const { key, revision } = project.item(id);
    const latest = latestDecision(decisionsOfItem(project.db, key), revision);
    if (latest?.majorityBatch !== batch) return;
    undo(project, person, { id, revision, replaces: latest.id });
    undone++;
  });
  return { undone, untouched: ids.length - undone };
}
