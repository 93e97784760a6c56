import fs from 'node:fs';

export interface Beside {
  /** The transcript and the file of turns to attach. */
  chosen: string[];
  /** The other files that are named like the video, best first. */
  others: string[];
}

export function transcriptsBeside(videoFile: string): Beside {
  const stems = [videoFile.replace(/\.\w+$/, ''), videoFile];
  const found = [['eaf', 'vtt', 'srt', 'json'], ['rttm']].map((types) =>
    types.flatMap((type) => stems.map((stem) => `${stem}.${type}`)).filter(fs.existsSync),
  );
  return {
    chosen: found.flatMap((files) => files.slice(0, 1)),
    others: found.flatMap((files) => files.slice(1)),
  };
}
