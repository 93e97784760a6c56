// Praat's TextGrid. Its long and short forms hold the same strings and numbers, and the long one labels them.
import { message, Problem } from '../problem.ts';
import type { ReadChoices } from './choices.ts';
import {
  byStart,
  lateEnd,
  quoted,
  tidy,
  toMs,
  type ParsedTranscript,
  type TranscriptFileNames,
} from './reading.ts';
import type { Tier } from './tier-choice.ts';
import { readTiers } from './tiers.ts';

const MAX_SECONDS = 10_000_000;

/** Each string, with the numbers between it and the one before. */
function* stringsIn(text: string): Generator<{ numbers: number[]; value: string }> {
  const token = /"|![^\r\n]*|[^\s"=]+/g;
  // A quote within a string should be doubled. One that is not ends the string only where a string could end.
  const quotes = /"+(?=([ \t]*(?:[\r\n!]|$)|[ \t]+["\d])?)/g;
  let numbers: number[] = [];
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (/^[-+.\d]/.test(match[0])) numbers.push(Number(match[0].replace(',', '.')));
    if (match[0] !== '"') continue;
    quotes.lastIndex = token.lastIndex;
    let run = quotes.exec(text);
    while (run && (run[0].length % 2 === 0 || (!run[1] && quotes.lastIndex < text.length)))
      run = quotes.exec(text);
    const end = run ? quotes.lastIndex : text.length + 1;
    yield { numbers, value: tidy(text.slice(token.lastIndex, end - 1).replaceAll('""', '"')) };
    [numbers, token.lastIndex] = [[], end];
  }
}

/** The counts in the file are not trusted, since scripts that write it often get them wrong. */
function tiersIn(text: string): Tier[] {
  const tiers: Tier[] = [];
  const uses = new Map<string, number>();
  let kind = '';
  let tier: Tier | undefined;
  for (const { numbers, value } of stringsIn(text)) {
    if (value === 'IntervalTier' || value === 'TextTier') [kind, tier] = [value, undefined];
    else if (kind !== 'IntervalTier') continue;
    else if (!tier) {
      // Praat lets tiers share a name.
      const use = (uses.get(value) ?? 0) + 1;
      uses.set(value, use);
      const id = use > 1 || !value ? `${value} (${use})`.trim() : value;
      tier = { id, root: id, type: '', participant: '', isCoded: false, spans: [], faults: [] };
      tiers.push(tier);
    } else if (value) {
      const [start = NaN, end = NaN] = numbers.slice(-2).map((seconds) => Math.max(0, seconds));
      const [startMs, endMs] = [toMs(start), toMs(end)];
      const place = { tier: tier.id, value: quoted(value) };
      if (!(Math.max(start, end) <= MAX_SECONDS))
        tier.faults.push(message('transcript.badAnnotation', place));
      else {
        if (endMs < startMs) tier.faults.push(message('transcript.reversedAnnotation', place));
        tier.spans.push({ startMs, endMs: endMs < startMs ? lateEnd(startMs, value) : endMs, text: value });
      }
    }
  }
  for (const { spans } of tiers) spans.sort(byStart);
  return tiers;
}

export function readTextGrid(
  text: string,
  { file }: TranscriptFileNames,
  choices: ReadChoices,
): ParsedTranscript {
  if (!/"ooTextFile[^"]*"[^"]*"TextGrid"/.test(text.slice(0, 300)))
    throw new Problem('transcript.notTextGrid', { file });
  return readTiers(tiersIn(text), file, choices);
}
