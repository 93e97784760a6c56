// The files that every layout has.
import { targetQuestion } from '../benchmark/wording.ts';
import {
  ITEMS_FILE,
  jsonLines,
  jsonList,
  ofKind,
  type ReleaseContent,
  type ReleasedTurn,
  type ReleaseFile,
} from './record.ts';

/** The files that record how the items were labelled and settled. */
export const RECORD_FILES = {
  votes: 'votes.jsonl',
  exclusions: 'exclusions.jsonl',
  waivers: 'waivers.jsonl',
  agreement: 'agreement.json',
};

export const jsonText = (value: unknown): string[] => [`${JSON.stringify(value, null, 2)}\n`];

function judgeContext({ id, context, target, reference }: ReleasedTurn): string {
  return `${JSON.stringify(id)}: ${JSON.stringify({ context, target_question: targetQuestion(target), reference })}`;
}

export function sharedFiles({ items, votes, exclusions, waivers, agreement }: ReleaseContent): ReleaseFile[] {
  return [
    [ITEMS_FILE, jsonLines(items)],
    ['judge-contexts.json', jsonList('{', ofKind(items, 'turn'), judgeContext, '}')],
    [RECORD_FILES.votes, jsonLines(votes)],
    [RECORD_FILES.exclusions, jsonLines(exclusions)],
    [RECORD_FILES.waivers, jsonLines(waivers)],
    [RECORD_FILES.agreement, jsonText(agreement)],
  ];
}
