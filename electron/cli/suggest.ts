import type { Command } from 'commander';
import { describeMessage } from '../../shared/problem.ts';
import type { ReadChoices } from '../../shared/transcripts/choices.ts';
import { printJson, terminalJob } from './terminal.ts';
import { withReadOptions } from './transcript.ts';

const rowOf = (time: string, reason: string, voice: string): string =>
  `${time.padStart(9)}  ${reason.padEnd(14)}  ${voice}`.trimEnd();

export function addSuggestCommand(program: Command): void {
  withReadOptions(program.command('suggest <video>'))
    .description('list candidate pauses: changes of speaker, silences and moments in mid-turn')
    .option('--transcript <file>', 'any file that "turnpoint transcript" reads')
    .option('--json', 'print JSON')
    .action(
      async (video: string, { json, ...options }: ReadChoices & { transcript?: string; json?: boolean }) => {
        const { suggestForVideo } = await import('../services/transcripts/suggest-for-video.ts');
        const { suggestions, notes } = await suggestForVideo(video, options, terminalJob());
        for (const note of notes) console.error(describeMessage(note));
        if (suggestions.length === 0)
          console.error(
            `No pauses were found in ${video}. Without a transcript, it needs sound with silences.`,
          );
        const rows = suggestions.map(({ timeMs, reason, voice }) => ({
          time: timeMs / 1000,
          reason,
          target: voice,
        }));
        if (json) return printJson(rows);
        console.log(rowOf('time', 'reason', 'target'));
        for (const { time, reason, target } of rows)
          console.log(rowOf(time.toFixed(3), reason, target ?? ''));
      },
    );
}
