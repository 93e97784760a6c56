import { message, type Message } from '../problem.ts';
import type { Segment } from '../segments.ts';
import {
  linesOf,
  quoted,
  recordingOf,
  toMs,
  type TranscriptFileNames,
  type ParsedTranscript,
} from './reading.ts';

/** Comments, and the format's other kinds of record. */
const NOT_A_TURN =
  /^(;|#|(SPKR-INFO|SEGMENT|NOSCORE|NO_RT_METADATA|LEXEME|NON-LEX|NON-SPEECH|FILLER|EDIT|IP|SU|CB|A\/P)\s)/i;
const SECONDS = /^(\d{1,7}([.,]\d*)?|\.\d+)(e-\d+)?$/i;

export function readRttm(text: string, names: TranscriptFileNames): ParsedTranscript {
  const recordings = new Map<string, Segment[]>();
  const faults: Message[] = [];
  linesOf(text).forEach((line, index) => {
    if (!line || NOT_A_TURN.test(line)) return;
    const [type = '', recording = '', , start = '', length = '', , , ...rest] = line.split(/\s+/);
    // Up to two fields follow the name, which some tools write with spaces.
    const name = [rest[0], ...rest.slice(1, -2)].join(' ');
    const isTurn = type.toUpperCase() === 'SPEAKER' && SECONDS.test(start) && SECONDS.test(length);
    if (!isTurn || !name || name.includes('<NA>')) {
      faults.push(message('transcript.badTurn', { line: index + 1, value: quoted(line) }));
      return;
    }
    const [startMs = 0, lengthMs = 0] = [start, length].map((time) => toMs(Number(time.replace(',', '.'))));
    const turns = recordings.get(recording) ?? [];
    turns.push({ startMs, endMs: startMs + lengthMs, voice: name, text: '' });
    recordings.set(recording, turns);
  });

  return { segments: recordings.get(recordingOf([...recordings.keys()], names)) ?? [], faults };
}
