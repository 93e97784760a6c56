import type { Suggestion } from '../../../shared/commands/transcripts.ts';
import type { TimeWindow } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import type { Message } from '../../../shared/problem.ts';
import type { Tracks } from '../../../shared/segments.ts';
import { suggestionsIn } from '../../../shared/suggestions/search.ts';
import type { ReadChoices } from '../../../shared/transcripts/choices.ts';
import { measureLoudness } from '../media/loudness.ts';
import { probeVideo } from '../media/probe.ts';
import { readTranscript } from './read-transcript.ts';

/** The suggestions for a whole video that is in no project. */
export async function suggestForVideo(
  video: string,
  { transcript, ...choices }: ReadChoices & { transcript?: string },
  job: Job,
): Promise<{ suggestions: Suggestion[]; notes: Message[] }> {
  const { durationMs } = await probeVideo(video, job.signal);
  const read = transcript ? await readTranscript(transcript, { name: video, durationMs }, choices) : null;
  const tracksIn = ({ startMs, endMs }: TimeWindow): Tracks => {
    const tracks: Tracks = { transcript: [], turns: [] };
    if (read)
      tracks[read.track] = read.segments.filter((each) => each.startMs <= endMs && each.endMs >= startMs);
    return tracks;
  };
  const evidence = { levels: await measureLoudness(video, job), tracksIn };
  return {
    suggestions: [...suggestionsIn(evidence, { startMs: 0, endMs: durationMs })],
    notes: read?.notes ?? [],
  };
}
