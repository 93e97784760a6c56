// Makes draft items from every open video, toward what the plan lacks.
import { voicesOfSource } from '../../../db/cast.ts';
import type { Database } from '../../../db/connection.ts';
import {
  countDoneSources,
  countUnreviewed,
  deleteOutdatedDrafts,
  insertDraftItem,
  openSources,
  takenWindows,
} from '../../../db/draft-items.ts';
import { readPlan } from '../../../db/plan.ts';
import { getSource } from '../../../db/sources.ts';
import { seenPastIn } from '../../../db/stranding.ts';
import { editMark } from '../../../db/transcript-edits.ts';
import type { Drafted } from '../../../shared/commands/draft-items.ts';
import { candidatesIn } from '../../../shared/drafting/candidates.ts';
import { chooseDrafts, type DraftOrder } from '../../../shared/drafting/choose.ts';
import { NEAR_MS, type DraftItem } from '../../../shared/drafting/draft-item.ts';
import type { ItemKind } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import { firstFew, message, Problem, type Message } from '../../../shared/problem.ts';
import type { Project } from '../project/project.ts';
import { mapInParallel } from '../work/parallel.ts';
import { givingWay, inSteps } from '../work/steps.ts';
import { materialOf, measuresOf } from './material.ts';
import { countedTraits, NO_PLAN, tallyOf } from './plan.ts';

const KINDS = ['turn', 'who'] as const;
/** Of each kind, when nothing says how many are wanted. */
const UNPLANNED_PER_VIDEO = 10;
const MAX_CAUSES = 5;

/** How many drafts of each kind should be waiting afterwards. `authorId` is null for a lead. */
export type DraftRequest = Partial<Record<ItemKind, number>> & { authorId: string | null };

const isNumbered = ({ turn, who }: DraftRequest): boolean => turn !== undefined || who !== undefined;

function orderFor(db: Database, request: DraftRequest): DraftOrder {
  const { authorId } = request;
  const [plan, counted] = [readPlan(db), countedTraits(db)];
  const [own = 0, all = 0] = [authorId, null].map(
    (id) => openSources(db, id).filter(({ isTranscribed }) => isTranscribed).length,
  );
  function wantedOf(kind: ItemKind): number {
    const { waiting } = countUnreviewed(db, { authorId, kind });
    if (isNumbered(request)) return (request[kind] ?? 0) - waiting;
    if (!plan) return own * UNPLANNED_PER_VIDEO - waiting;
    const { items, drafts } = tallyOf(counted, (traits) => traits.kind === kind);
    // An author's videos fill only their part of the plan, which leaves room for the other authors'.
    const part = Math.ceil(((plan[kind] - items) * own) / Math.max(1, all));
    return Math.min(part - waiting, plan[kind] - items - drafts);
  }
  return {
    plan: plan ?? NO_PLAN,
    have: counted.flatMap((traits) => Array.from({ length: traits.count }, () => traits)),
    wanted: { turn: Math.max(0, wantedOf('turn')), who: Math.max(0, wantedOf('who')) },
  };
}

/** Differs once a source's words or voices have changed. */
const wordsMark = (db: Database, key: number): string =>
  `${editMark(db, key)} ${voicesOfSource(db, key).join()}`;

interface Search {
  key: number;
  mark: string;
  candidates: DraftItem[];
  /** Why its video could not be read. */
  failure?: Message;
}

function searchSources(project: Project, keys: number[], job: Job): Promise<Search[]> {
  const { db } = project;
  const giveWay = givingWay(job);
  const sources = keys.map((key) => getSource(db, key));
  return mapInParallel(sources, 'drafting', job, async (source, signal): Promise<Search> => {
    const { key } = source;
    await giveWay();
    try {
      const measures = await measuresOf(project, source, signal);
      return { key, mark: wordsMark(db, key), candidates: candidatesIn(materialOf(db, source, measures)) };
    } catch (error) {
      if (!(error instanceof Problem) || signal.aborted) throw error;
      return { key, mark: '', candidates: [], failure: error.data };
    }
  });
}

/** The candidates that nobody's edits, items or drafts have overtaken since the search. */
function stillSound(db: Database, { key, mark, candidates }: Search): DraftItem[] {
  if (wordsMark(db, key) !== mark) return [];
  const taken = takenWindows(db, key);
  return candidates.filter(
    ({ task, pauseMs }) =>
      !taken.some(({ kind, endMs }) => kind === task.kind && Math.abs(endMs - pauseMs) < NEAR_MS),
  );
}

function notesOn(
  db: Database,
  request: DraftRequest,
  { wanted }: DraftOrder,
  made: Drafted['made'],
): Message[] {
  const plan = readPlan(db);
  const sources = openSources(db, request.authorId);
  const bare = sources.filter(({ isTranscribed }) => !isTranscribed).map(({ name }) => name);
  const notes =
    bare.length > 0 ? [message('drafts.untranscribed', { count: bare.length, names: firstFew(bare) })] : [];
  if (sources.length === 0) return [message('drafts.noVideos')];
  if (sources.length === bare.length) return notes;
  if (plan && plan.turn + plan.who === 0 && !isNumbered(request)) return [message('drafts.emptyPlan')];
  if (wanted.turn + wanted.who === 0) return [message('drafts.enough')];
  const done = countDoneSources(db, request.authorId);
  const whenShort = done > 0 ? [message('drafts.doneLeftOut', { count: done }), ...notes] : notes;
  if (!plan && !isNumbered(request))
    return made.turn + made.who > 0 ? notes : [message('drafts.noMore'), ...whenShort];
  const short = KINDS.filter((kind) => made[kind] < wanted[kind]);
  if (short.length === 0) return notes;
  const cap = plan?.perVideo ?? Infinity;
  const bySource = Map.groupBy(countedTraits(db), ({ sourceKey }) => sourceKey);
  const full = sources.filter(({ key }) => {
    const { items, drafts } = tallyOf(bySource.get(key) ?? [], () => true);
    return items + drafts >= cap;
  });
  // A video that is full may hold any number of good moments more.
  if (full.length > 0) {
    const missing = short.reduce((sum, kind) => sum + wanted[kind] - made[kind], 0);
    return [message('drafts.capped', { missing, cap, count: full.length }), ...whenShort];
  }
  return [
    ...short.map((kind) => message(`drafts.fewer.${kind}`, { made: made[kind], wanted: wanted[kind] })),
    ...whenShort,
  ];
}

/** All or nothing: a cancel leaves the queue as it was. */
export async function makeDrafts(project: Project, request: DraftRequest, job: Job): Promise<Drafted> {
  const { authorId } = request;
  project.db.confirmWritable();
  const { wanted } = orderFor(project.db, request);
  const sources = wanted.turn + wanted.who > 0 ? openSources(project.db, authorId) : [];
  const keys = sources.flatMap(({ key, isTranscribed }) => (isTranscribed ? key : []));
  const searches = await searchSources(project, keys, job);
  const failures = searches.flatMap(({ failure }) => failure ?? []);

  return project.writeInSteps(async ({ db }) => {
    const dropped = deleteOutdatedDrafts(db, authorId);
    const open = new Set(openSources(db, authorId).map(({ key }) => key));
    const order = orderFor(db, request);
    const made = { turn: 0, who: 0 };

    async function fill(rest: DraftOrder, { isSeenPast }: { isSeenPast: boolean }): Promise<number> {
      if (rest.wanted.turn + rest.wanted.who === 0) return 0;
      const candidates: DraftItem[][] = [];
      await inSteps(searches, 'checking', job, (search) => {
        if (!open.has(search.key)) return;
        const seenPast = seenPastIn(db, search.key);
        candidates.push(stillSound(db, search).filter(({ pauseMs }) => seenPast(pauseMs) === isSeenPast));
      });
      const chosen = chooseDrafts(candidates.flat(), rest);
      await inSteps(chosen, 'writing', job, (draft) => {
        insertDraftItem(db, draft);
        made[draft.task.kind]++;
      });
      return chosen.length;
    }

    // Moments that the team has seen past would be stranded, so they only make up what the others leave wanting.
    await fill(order, { isSeenPast: false });
    const seenPast = await fill(orderFor(db, request), { isSeenPast: true });
    job.signal.throwIfAborted();
    const notes = notesOn(db, request, order, made);
    if (seenPast > 0) notes.unshift(message('drafts.seenPast', { count: seenPast }));
    if (failures.length > 0)
      notes.unshift(message('drafts.unread', { count: failures.length }, failures.slice(0, MAX_CAUSES)));
    return { made, dropped, videos: searches.length - failures.length, notes };
  });
}
