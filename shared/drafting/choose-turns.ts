// Turn drafts are chosen in matched sets: one with the rarer answer, and its share of the other answer after a like silence.
import { drawFor, type DraftItem, type TurnDraft } from './draft-item.ts';
import type { Traits } from './plan.ts';
import { plannedKeyOf, Queue, Tally, type Selection } from './selection.ts';

/** Silences are alike within steps that start at 70 ms and grow by a third. */
const SILENCE_SCALE_MS = 200;
const SILENCE_GROWTH = 1.35;
/** By the marks of speech: none, a trace, a breath, or a gap. This holds where noise hides a silence. */
const GAP_STEPS_MS = [1, 100, 500];
/** What a set has in common besides its silence, the closest match first. */
const MATCHES = ['target', 'video', 'people'] as const;
/** How many more of one answer than its share a target may have where sets mix targets, and unmatched drafts in all. */
const MOST_LEAN = 1;
/** A project may have this many turn items that match nothing, so that one short video gives some. */
const MOST_UNMATCHED = 8;
/** How many are looked at for each place in a set. */
const CHOICES = 40;

const taskOf = ({ task }: DraftItem): TurnDraft => task as TurnDraft;
const targetOf = (draft: DraftItem): string => `${draft.traits.sourceKey} ${taskOf(draft).target}`;

const quietStepsOf = ({ silence }: DraftItem): number =>
  Math.log1p((silence?.quietMs ?? 0) / SILENCE_SCALE_MS) / Math.log(SILENCE_GROWTH);

function matchKeyOf(match: (typeof MATCHES)[number], draft: DraftItem): string {
  const quiet = Math.floor(quietStepsOf(draft));
  const gap = GAP_STEPS_MS.findIndex((step) => (draft.silence?.gapMs ?? 0) < step);
  if (match === 'people') return `${quiet} ${gap} ${plannedKeyOf(draft.traits)}`;
  return `${quiet} ${gap} ${match === 'target' ? targetOf(draft) : draft.traits.sourceKey}`;
}

/** How many of the wanted drafts must be yes for the project to have the planned share. */
function yesWanted(have: Traits[], wanted: number, yesShare: number): number {
  const answered = have.filter(({ kind, answer }) => kind === 'turn' && answer !== null);
  const yes = answered.filter(({ answer }) => answer === 'yes').length;
  return Math.min(wanted, Math.max(0, Math.round(yesShare * (answered.length + wanted)) - yes));
}

/** Adds each set to the selection and yields it, until enough are chosen or none can be matched. */
export function* turnSets(
  candidates: DraftItem[],
  selection: Selection,
  { have, wanted, yesShare }: { have: Traits[]; wanted: number; yesShare: number },
): Generator<DraftItem[], void> {
  const yes = yesWanted(have, wanted, yesShare);
  const leadIsYes = yes === wanted || (yes > 0 && 2 * yes <= wanted);
  const leadsWanted = leadIsYes ? yes : wanted - yes;
  const isLead = (draft: DraftItem): boolean => taskOf(draft).intervene === leadIsYes;
  const leanOf = (draft: DraftItem): number => Number(isLead(draft)) - leadsWanted / wanted;
  const [leads, followers] = [candidates.filter(isLead), candidates.filter((draft) => !isLead(draft))];

  const pools = new Map<string, Map<string, Queue>>();
  function poolFor(match: (typeof MATCHES)[number], lead: DraftItem): Queue | undefined {
    if (!pools.has(match)) {
      const alike = Map.groupBy(followers, (draft) => matchKeyOf(match, draft));
      pools.set(match, new Map(alike.entries().map(([key, drafts]) => [key, new Queue(drafts, selection)])));
    }
    return pools.get(match)?.get(matchKeyOf(match, lead));
  }

  const [targetLeans, reasons] = [new Tally<string>(), new Tally<string>()];
  let [chosen, leadsChosen] = [0, 0];

  function setFor(match: (typeof MATCHES)[number], lead: DraftItem): DraftItem[] | null {
    const size = Math.min(wanted, Math.round(((leadsChosen + 1) * wanted) / leadsWanted)) - chosen;
    const leans = (draft: DraftItem): boolean =>
      match !== 'target' && Math.abs(targetLeans.of(targetOf(draft)) + leanOf(draft)) > MOST_LEAN;
    if (size > 1 && leans(lead)) return null;
    // The nearest silence comes first, and the rarer reason, so that the hard cases are among them.
    const costOf = (draft: DraftItem): number =>
      Math.abs(quietStepsOf(draft) - quietStepsOf(lead)) + reasons.of(taskOf(draft).reason) / (chosen + 1);
    const choices = (poolFor(match, lead)?.ahead(size * CHOICES) ?? []).sort((a, b) => costOf(a) - costOf(b));
    const set = [lead];
    for (const draft of choices)
      if (set.length < size && !leans(draft) && selection.admits(draft, set)) set.push(draft);
    return set.length < size ? null : set;
  }

  function take(set: DraftItem[]): DraftItem[] {
    for (const draft of set) {
      selection.add(draft);
      targetLeans.add(targetOf(draft), leanOf(draft));
      reasons.add(taskOf(draft).reason);
      chosen++;
      if (isLead(draft)) leadsChosen++;
    }
    // A set is reviewed together, so stopping early keeps the balance. Within it, order must not tell the answer.
    const quality = set.reduce((sum, draft) => sum + draft.quality, 0) / set.length;
    const placeOf = ({ traits, pauseMs }: DraftItem): number => drawFor(traits.sourceKey, pauseMs, 1);
    return set.map((draft) => ({ ...draft, quality })).sort((a, b) => placeOf(a) - placeOf(b));
  }

  const groups = [...Map.groupBy(leads, ({ traits }) => plannedKeyOf(traits)).values()].map((drafts) =>
    MATCHES.map((match) => ({ match, queue: new Queue(drafts, selection) })),
  );
  while (chosen < wanted) {
    const [best] = groups
      .flatMap((group) => {
        const { match, queue } = group.find((each) => each.queue.best()) ?? {};
        const lead = queue?.best();
        return match && queue && lead ? { match, queue, lead, merit: selection.meritOf(lead) } : [];
      })
      .sort((a, b) => b.merit - a.merit);
    if (!best) break;
    const set = setFor(best.match, best.lead);
    if (set) yield take(set);
    else best.queue.skip();
  }

  const room = Math.min(wanted, MOST_UNMATCHED - have.filter(({ kind }) => kind === 'turn').length);
  if (chosen >= room) return;
  const [spareLeads, spareFollowers] = [new Queue(leads, selection), new Queue(followers, selection)];
  while (chosen < room) {
    const lead = leadsChosen < leadsWanted ? spareLeads.best() : undefined;
    const follower = chosen - leadsChosen < wanted - leadsWanted ? spareFollowers.best() : undefined;
    const draft = leadsChosen * wanted <= chosen * leadsWanted ? (lead ?? follower) : (follower ?? lead);
    if (!draft || Math.abs(leadsChosen - (chosen * leadsWanted) / wanted + leanOf(draft)) > MOST_LEAN) return;
    yield take([draft]);
  }
}
