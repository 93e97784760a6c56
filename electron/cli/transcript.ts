import type { Command } from 'commander';
import { describeMessage } from '../../shared/problem.ts';
import type { Alternative, ReadChoices } from '../../shared/transcripts/choices.ts';
import { printJson } from './terminal.ts';

/** A comma within a name is written "\,". */
const addTiers = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(/(?<!\\),/).map((name) => name.replaceAll('\\,', ',').trim()),
];

export function withReadOptions(command: Command): Command {
  return command
    .option('--encoding <name>', "the transcript's encoding, such as gbk, if it is not UTF-8")
    .option(
      '--tiers <names>',
      'the tiers or styles that hold speech, as A,B (a comma in a name is \\,)',
      addTiers,
    )
    .option('--language <id>', 'which language of a bilingual transcript, such as latin or han');
}

function printAlternatives(flag: string, alternatives: Alternative[]): void {
  if (alternatives.length > 0) console.error(`Choices for ${flag} (* was read):`);
  for (const { id, cues, sample, isChosen } of alternatives)
    console.error(`  ${isChosen ? '*' : ' '} ${id} (${cues}): ${sample}`);
}

export function addTranscriptCommand(program: Command): void {
  withReadOptions(program.command('transcript <file>'))
    .description(
      'show how a transcript is read: SRT, WebVTT, ASS, ELAN, TextGrid, RTTM, or Whisper or FunASR JSON',
    )
    .option('--video <name>', "the video's name, if the file covers several recordings")
    .option('--json', 'print JSON')
    .action(
      async (file: string, { json, video, ...choices }: ReadChoices & { video?: string; json?: boolean }) => {
        const { readTranscript } = await import('../services/transcripts/read-transcript.ts');
        const { segments, notes, alternatives } = await readTranscript(
          file,
          { name: video ?? file },
          choices,
        );
        for (const note of notes) console.error(describeMessage(note));
        printAlternatives('--tiers', alternatives.tiers);
        printAlternatives('--language', alternatives.languages);
        const rows = segments.map(({ startMs, endMs, voice, text }) => ({
          start: startMs / 1000,
          end: endMs / 1000,
          speaker: voice,
          text,
        }));
        if (json) return printJson(rows);
        for (const { start, end, speaker, text } of rows) {
          const times = [start, end].map((time) => time.toFixed(3).padStart(9)).join(' ');
          console.log(`${times}  ${[speaker, text].filter(Boolean).join(': ')}`);
        }
      },
    );
}
