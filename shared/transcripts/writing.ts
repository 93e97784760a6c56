// Timed text as files for other tools.
import type { Segment } from '../segments.ts';
import { tidy } from './reading.ts';

function timestamp(ms: number): string {
  const hours = String(Math.floor(ms / 3_600_000)).padStart(2, '0');
  return hours + new Date(ms).toISOString().slice(13, 23);
}

const timesOf = ({ startMs, endMs }: Segment): string => `${timestamp(startMs)} --> ${timestamp(endMs)}`;

const escaped = (text: string): string =>
  tidy(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export function webVttOf(cues: Segment[]): string {
  const blocks = cues.map(
    (cue) => `\n${timesOf(cue)}\n${cue.voice ? `<v ${escaped(cue.voice)}>` : ''}${escaped(cue.text)}\n`,
  );
  return `WEBVTT\n${blocks.join('')}`;
}

/** SRT has no field for a speaker, so the name goes before the words. */
export function srtOf(cues: Segment[]): string {
  return cues
    .map((cue, index) => {
      const line = tidy(`${cue.voice ? `${cue.voice}: ` : ''}${cue.text}`).replaceAll('-->', '->');
      return `${index + 1}\n${timesOf(cue).replaceAll('.', ',')}\n${line}\n`;
    })
    .join('\n');
}

/** Its fields are separated by spaces, so those in names become underscores. */
export function rttmOf(turns: Segment[], recording: string): string {
  const field = (name: string): string => tidy(name).replaceAll(' ', '_');
  const seconds = (ms: number): string => (ms / 1000).toFixed(3);
  return turns
    .map(
      ({ startMs, endMs, voice }) =>
        `SPEAKER ${field(recording)} 1 ${seconds(startMs)} ${seconds(endMs - startMs)} <NA> <NA> ${field(voice ?? '<NA>')} <NA> <NA>\n`,
    )
    .join('');
}
