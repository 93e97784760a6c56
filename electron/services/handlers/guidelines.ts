import {
  currentGuidelines,
  guidelineVersions,
  recordReading,
  storeGuidelines,
  versionReadBy,
} from '../../../db/guidelines.ts';
import type { guidelineCommands } from '../../../shared/commands/guidelines.ts';
import { guidelinesToStore } from '../../../shared/guidelines/defaults.ts';
import { Problem } from '../../../shared/problem.ts';
import { queued, type Handlers } from './context.ts';

export const guidelineHandlers: Handlers<typeof guidelineCommands> = {
  'guidelines.current': (_, { project: { db }, actor }) => ({
    ...currentGuidelines(db),
    versionRead: versionReadBy(db, actor.id),
  }),
  'guidelines.markRead': queued(({ version }, { project, actor }) =>
    recordReading(project.db, actor.id, version),
  ),
  'guidelines.versions': (_, { project }) => guidelineVersions(project.db),
  'guidelines.save': queued((input, { project: { db }, actor }) => {
    const text = guidelinesToStore(input.text);
    if (!text.trim()) throw new Problem('guidelines.empty');
    return db.write(() => {
      const current = currentGuidelines(db);
      if (text === current.text) return current;
      const saved = { version: current.version + 1, text };
      // The defaults are stored when they are first replaced, so that they stay readable.
      storeGuidelines(db, current);
      storeGuidelines(db, saved);
      recordReading(db, actor.id, saved.version);
      return saved;
    });
  }),
};
