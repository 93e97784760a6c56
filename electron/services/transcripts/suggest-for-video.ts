import type { Suggestion } from '../../../shared/commands/transcripts.ts';
import type { TimeWindow } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import type { Message } from '../../../shared/problem.ts';
import type { Tracks } from '../../../shared/segments.ts';
import { suggestionsIn } from '../../../shared/suggestions/search.ts';
import { measureLoudness } from '../media/loudness.ts';
import { probeVideo } from '../media/probe.ts';
import { readTranscript } from './read-transcript.ts';

/** The suggestions for a whole video that is in no project. */
export async function suggestForVideo(
  video: string,
  { transcript, encoding }: { transcript?: string; encoding?: string },
  job: Job,
): Promise<{ suggestions: Suggestion[]; note: Message | null }> {
  const { durationMs } = await probeVideo(video, job.signal);
  const read = transcript
    ? await readTranscript(transcript, { name: video, durationMs }, { encoding })
    : null;
  const tracksIn = ({ startMs, endMs }: TimeWindow): Tracks => {
    const tracks: Tracks = { transcript: [], turns: [] };
    if (read)
      tracks[read.track] = read.segments.filter((each) => each.startMs <= endMs && each.endMs >= startMs);
    return tracks;
  };
  const evidence = { levels: await measureLoudness(video, job), tracksIn };
  return {
    suggestions: [...suggestionsIn(evidence, { startMs: 0, endMs: durationMs })],
    note: read?.notes[0] ?? null,
  };
}
