// The one way to see past a pause.
import { recordExposure } from '../../../db/blindness.ts';
import { appendReveal } from '../../../db/reveals.ts';
import { getSource } from '../../../db/sources.ts';
import type { Item, TimeWindow } from '../../../shared/items.ts';
import type { Person } from '../../../shared/people.ts';
import { Problem, type Message } from '../../../shared/problem.ts';
import type { Project } from '../project/project.ts';
import { explainStranding, watchStranding } from './stranding.ts';

const BEFORE_MS = 3000;
const AFTER_MS = 10_000;

export function revealWindow({ db }: Project, item: Item): TimeWindow {
  const endMs = Math.min(item.pauseMs + AFTER_MS, getSource(db, item.sourceKey).durationMs ?? Infinity);
  if (endMs <= item.pauseMs) throw new Problem('reveal.nothingAfter', { id: item.id });
  return { startMs: Math.max(item.startMs, item.pauseMs - BEFORE_MS), endMs };
}

/** Records the act and the exposure, and returns the stretch that the person may now be shown. */
export function recordReveal(project: Project, person: Person, item: Item): TimeWindow {
  const { db } = project;
  return db.write(() => {
    const window = revealWindow(project, item);
    appendReveal(db, item.key, {
      revision: item.revision,
      personId: person.id,
      afterMs: window.endMs - item.pauseMs,
      createdAt: new Date().toISOString(),
    });
    recordExposure(db, person.id, item.sourceKey, window);
    return window;
  });
}

export function revealWarning(project: Project, person: Person, item: Item): Message | null {
  const { db } = project;
  return db.rehearse(() => {
    const newlyStranded = watchStranding(db, () => [item.recordingKey]);
    recordReveal(project, person, item);
    return explainStranding(db, newlyStranded(), 'repair.wouldStrand');
  });
}
