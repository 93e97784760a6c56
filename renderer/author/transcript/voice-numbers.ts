// The number key of each voice. A voice keeps its number, so that the fingers can learn it.

export type VoiceNumbers = ReadonlyMap<string, number>;

export const MOST_KEYS = 9;
const COLOURS = ['teal', 'grape', 'blue', 'lime', 'pink', 'cyan', 'yellow', 'violet', 'red'];

export function colourOfNumber(number: number | undefined): string {
  return `var(--mantine-color-${number ? COLOURS[(number - 1) % COLOURS.length] : 'gray'}-6)`;
}

/** The 2 of "Speaker 2", in either language. */
function numberInName(voice: string): number | undefined {
  const digit = /^(?:Speaker|说话人) ?([1-9])$/i.exec(voice)?.[1];
  return digit ? Number(digit) : undefined;
}

export function lowestFree(taken: ReadonlySet<number>): number {
  let number = 1;
  while (taken.has(number)) number++;
  return number;
}

/** The heard voices by number: first the one that each had, then the one in its name, then the lowest free one. */
export function numberVoices(heard: string[], remembered: VoiceNumbers): VoiceNumbers {
  const numbers = new Map<string, number>();
  const taken = new Set<number>();
  for (const wanted of [(voice: string) => remembered.get(voice), numberInName, () => lowestFree(taken)])
    for (const voice of heard) {
      const number = numbers.has(voice) ? undefined : wanted(voice);
      if (number === undefined || taken.has(number)) continue;
      numbers.set(voice, number);
      taken.add(number);
    }
  return new Map([...numbers].sort(([, a], [, b]) => a - b));
}
