// Items whose context or reference came from words of the transcript that have since been edited.
import { outdatedTexts } from '../../../db/transcript-edits.ts';
import type { Refreshed } from '../../../shared/commands/transcripts.ts';
import type { Project } from '../project/project.ts';
import { textsFromTranscript } from '../transcripts/changes.ts';
import { editEach, type Wanted } from './edit.ts';

/** One step for the undo of items. Labels and rulings stay, since annotators see neither text. */
export function refreshTexts(
  project: Project,
  personId: string,
  sourceKey: number,
  ids?: string[],
): Refreshed {
  return project.db.write(() => {
    const texts = outdatedTexts(project.db, sourceKey).filter(
      ({ id, caution }) => ids?.includes(id) ?? !caution,
    );
    const wanted = [...Map.groupBy(texts, ({ id }) => id)].map(([id, parts]) => {
      const item = project.item(id);
      const { task } = item;
      const change: Wanted = {};
      // Read again, since the item's window or cast may have changed since it was marked.
      const fresh = textsFromTranscript(project.db, item);
      for (const { part } of parts) {
        if (part === 'context') change.context = fresh.context;
        else if (task.kind === 'turn' && task.proposal)
          change.task = { ...task, proposal: { ...task.proposal, reference: fresh.reference } };
      }
      return [item, change] as const;
    });
    const refused = editEach(project, personId, new Map(wanted));
    return {
      items: wanted.length - refused.size,
      refused: [...refused].map(([{ id }, { data }]) => ({ id, problem: data })),
    };
  });
}
