// An item's state and settled answer, derived from its labels and decisions alone.
import { descriptionKey, type Item, type ItemState } from './items.ts';
import type { Appended, Decision, Draft, Judgement, Label, Outcome, Ruling, Speaker } from './labels.ts';

export const CLOSED_QUESTIONS = ['speaker', 'intervene', 'answer', 'visibility'] as const;
export type ClosedQuestion = (typeof CLOSED_QUESTIONS)[number];

/** The records that nothing replaces. More than one is a fork. */
export function headsOf<Record extends Appended>(records: Record[]): Record[] {
  const replaced = new Set(records.map((record) => record.replaces));
  return records.filter((record) => !replaced.has(record.id) && !record.setAside);
}

/** Each person's label in force on a revision. A person whose labels fork has none. */
export function labelsInForce(labels: Label[], revision: number): Label[] {
  const current = labels.filter((label) => label.revision === revision);
  return [...Map.groupBy(headsOf(current), (label) => label.personId).values()]
    .filter((heads) => heads.length === 1)
    .flat();
}

/** The latest decision on a revision, even if it only withdraws another. */
export function latestDecision(decisions: Decision[], revision: number): Decision | null {
  const [head, fork] = headsOf(decisions.filter((decision) => decision.revision === revision));
  return head && !fork ? head : null;
}

/** The decision as it was first made, if this one only restores it. */
export function originalOf(decision: Decision, decisions: Decision[]): Decision {
  return decisions.find(({ id }) => id === decision.restores) ?? decision;
}

/** Describing someone is wording, so every "someone else" is the same vote. */
export function speakerVote(speaker: NonNullable<Draft['speaker']>): string {
  return speaker.kind === 'cast' ? `cast:${speaker.id}` : speaker.kind;
}

/** The answer that a label or ruling gives to a closed question, if it gives one. */
export function voteOn(question: ClosedQuestion, said: Judgement | Ruling): string | null {
  if (said.kind === 'turn' && question === 'speaker') return said.speaker && speakerVote(said.speaker);
  if (said.kind === 'turn' && question === 'intervene') return said.intervene ? 'yes' : 'no';
  if (said.kind === 'who' && (question === 'answer' || question === 'visibility')) return said[question];
  return null;
}

/** Equal votes grouped, the most common first. */
export function tally(question: ClosedQuestion, judgements: Judgement[]): { vote: string; count: number }[] {
  const votes = judgements.flatMap((judgement) => voteOn(question, judgement) ?? []);
  return [...Map.groupBy(votes, (vote) => vote)]
    .map(([vote, same]) => ({ vote, count: same.length }))
    .sort((a, b) => b.count - a.count || a.vote.localeCompare(b.vote));
}

export function differingQuestions(judgements: Judgement[]): ClosedQuestion[] {
  return CLOSED_QUESTIONS.filter((question) => tally(question, judgements).length > 1);
}

/** Whether a ruling goes against an answer that more than half of the labels gave. */
export function overrulesMajority(ruling: Ruling, judgements: Judgement[]): boolean {
  return CLOSED_QUESTIONS.some((question) => {
    const [top] = tally(question, judgements);
    const ruled = voteOn(question, ruling);
    return top !== undefined && ruled !== null && top.count * 2 > judgements.length && top.vote !== ruled;
  });
}

function contradictsProposal(task: Item['task'], judgement: Judgement): boolean {
  if (task.kind === 'turn' && judgement.kind === 'turn')
    return task.proposal?.intervene === !judgement.intervene;
  if (task.kind === 'who' && judgement.kind === 'who') {
    return task.proposal !== null && task.proposal.answer !== judgement.answer;
  }
  return false;
}

export interface Standing {
  state: ItemState;
  labels: Label[];
  decision: Decision | null;
  /** Present exactly when the state is `validated`. */
  outcome: Outcome | null;
}

export function describedSpeakers(judgements: Judgement[]): string[] {
  return judgements.flatMap((judgement) =>
    judgement.kind === 'turn' && judgement.speaker?.kind === 'other' ? judgement.speaker.description : [],
  );
}

/** Of the descriptions of someone outside the cast, the one that most gave, or else each different one. */
export function leadingDescriptions(judgements: Judgement[]): string[] {
  const described = describedSpeakers(judgements);
  const groups = [...Map.groupBy(described.toSorted(), descriptionKey).values()];
  const majority = groups.find((same) => same.length * 2 > described.length);
  return (majority ? [majority] : groups).flatMap((same) => same.slice(0, 1));
}

function commonSpeaker(judgements: Judgement[]): Speaker | null {
  const description = leadingDescriptions(judgements).join(' / ');
  if (description) return { kind: 'other', description };
  return (
    judgements.filter((judgement) => judgement.kind === 'turn').find(({ speaker }) => speaker)?.speaker ??
    null
  );
}

export function standingOf(
  item: Pick<Item, 'revision' | 'task'>,
  records: { labels: Label[]; decisions: Decision[] },
  labelsNeeded: number,
): Standing {
  const labels = labelsInForce(records.labels, item.revision);
  const latest = latestDecision(records.decisions, item.revision);
  const decision = latest?.ruling.kind === 'withdrawn' ? null : latest;
  const standing = (state: ItemState, outcome: Outcome | null = null): Standing => ({
    state,
    labels,
    decision,
    outcome,
  });

  if (decision) {
    const { saw, ruling } = decision;
    if (saw.length !== labels.length || labels.some((label) => !saw.includes(label.id)))
      return standing('stale');
    return ruling.kind === 'turn' || ruling.kind === 'who'
      ? standing('validated', ruling)
      : standing('excluded');
  }

  const judgements = labels.map((label) => label.judgement);
  const answers = judgements.filter((judgement) => judgement.kind !== 'flag');
  const [agreed] = answers;
  if (answers.length < judgements.length) return standing('flagged');
  if (!agreed || labels.length < labelsNeeded) return standing('labelling');
  if (differingQuestions(answers).length > 0 || contradictsProposal(item.task, agreed))
    return standing('disputed');
  if (agreed.kind === 'who')
    return standing(
      'validated',
      answers.filter((said) => said.kind === 'who').find(({ visibility }) => visibility) ?? agreed,
    );
  if (agreed.intervene) return standing('needs-reference');
  const speaker = commonSpeaker(answers);
  return standing('validated', { kind: 'turn', speaker, intervene: false, reference: '' });
}
