import fs from 'node:fs';
import path from 'node:path';
import type { Database } from '../../../db/connection.ts';
import { wholeTrack } from '../../../db/segments.ts';
import { getSource } from '../../../db/sources.ts';
import { Problem } from '../../../shared/problem.ts';
import { turnsIn, type Segment } from '../../../shared/segments.ts';
import { voicedCues } from '../../../shared/transcripts/speakers.ts';
import { rttmOf, srtOf, webVttOf } from '../../../shared/transcripts/writing.ts';
import { prepareOutput, TIMED_TEXT_FILE } from '../files/output-file.ts';
import { writeWhole } from '../files/whole-file.ts';

const WRITERS: Record<string, (segments: Segment[], recording: string) => string> = {
  '.vtt': webVttOf,
  '.srt': srtOf,
  '.rttm': rttmOf,
};

/** The name's ending gives the format. Returns how many cues or turns were written. */
export async function exportTranscript(db: Database, sourceKey: number, out: string): Promise<number> {
  const extension = path.extname(out).toLowerCase();
  const write = WRITERS[extension];
  if (!write) throw new Problem('cue.exportFormat', { file: out });
  const [transcript, turns] = [wholeTrack(db, sourceKey, 'transcript'), wholeTrack(db, sourceKey, 'turns')];
  const segments =
    extension !== '.rttm'
      ? voicedCues({ transcript, turns })
      : turns.length > 0
        ? turns
        : turnsIn(transcript);
  if (segments.length === 0) throw new Problem(extension === '.rttm' ? 'cue.noSpeakers' : 'cue.noWords');
  const text = write(segments, path.parse(getSource(db, sourceKey).name).name);
  await writeWhole(prepareOutput(out, TIMED_TEXT_FILE), (partial) => fs.promises.writeFile(partial, text));
  return segments.length;
}
