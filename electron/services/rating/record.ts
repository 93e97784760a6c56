import type { Person } from '../../../shared/people.ts';
import { Problem } from '../../../shared/problem.ts';
import { appendToRun } from '../evaluation/run-folder.ts';
import type { QueuedResponse } from './queue.ts';
import { joinRaters, PEOPLE_PANEL_ID } from './raters.ts';

/** Writes one person's ratings into the runs. */
export class RatingRecorder {
  readonly #rater: Person;
  readonly #people: Person[];
  /** By the run's folder. */
  readonly #loggedNames = new Map<string, string>();

  constructor(rater: Person, people: Person[]) {
    this.#rater = rater;
    this.#people = people;
  }

  /** Resolves once every run that gave this response has the score on disk. */
  async save({ item, scores }: QueuedResponse, score: number): Promise<void> {
    const entry = { type: 'judgement', panel: PEOPLE_PANEL_ID, id: item.id, text: null, score } as const;
    try {
      for (const [folder, saved] of scores) {
        if (saved === score) continue;
        await appendToRun(folder, { ...entry, judge: await this.#loggedName(folder) });
        scores.set(folder, score);
      }
    } catch (error) {
      // The error's message would name the run's folder, and so the model. Only its code is passed on.
      const cause = error instanceof Problem ? error.data.code : (error as NodeJS.ErrnoException).code;
      if (cause === 'evaluation.alreadyRunning') throw new Problem('rating.runBusy');
      throw new Problem('rating.notSaved', { cause: cause ?? (error as Error).name });
    }
  }

  /** A new run may repeat a response that this person has rated, and then it gets that rating too. */
  async carryOver(responses: QueuedResponse[]): Promise<void> {
    for (const response of responses) {
      const [score, ...others] = new Set([...response.scores.values()].filter((given) => given !== null));
      // If saving fails, the response stays unrated, and the rater sees the error when they rate it.
      if (score !== undefined && others.length === 0) await this.save(response, score).catch(() => {});
    }
  }

  async #loggedName(folder: string): Promise<string> {
    const name = this.#loggedNames.get(folder) ?? (await joinRaters(folder, this.#rater, this.#people));
    this.#loggedNames.set(folder, name);
    return name;
  }
}
