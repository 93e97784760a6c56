// Items whose context or reference came from words of the transcript that have since been edited.
import { outdatedMarks } from '../../../db/transcript-edits.ts';
import type { OutdatedText, Refreshed } from '../../../shared/commands/transcripts.ts';
import type { Project } from '../project/project.ts';
import { textsFromTranscript, textsOfItem } from '../transcripts/changes.ts';
import { editEach, type Wanted } from './edit.ts';

/** An item drops out once its text is edited by hand, or the transcript gives that text again. */
export function outdatedTexts(project: Project, sourceKey: number): OutdatedText[] {
  const marks = Map.groupBy(outdatedMarks(project.db, sourceKey), ({ id }) => id);
  return [...marks].flatMap(([id, own]) => {
    const item = project.item(id);
    const held = own.filter(({ part, text }) => textsOfItem(item)[part] === text);
    if (held.length === 0) return [];
    const fresh = textsFromTranscript(project.db, item);
    return held
      .filter(({ part, text }) => fresh[part] !== text)
      .map(({ part, text }) => ({ id, pauseMs: item.pauseMs, part, was: text, now: fresh[part] }));
  });
}

/** One step for the undo of items. Labels and rulings stay, since annotators see neither text. */
export function refreshTexts(project: Project, personId: string, sourceKey: number, ids?: string[]): Refreshed {
  return project.db.write(() => {
    const texts = outdatedTexts(project, sourceKey).filter(({ id }) => ids?.includes(id) ?? true);
    const wanted = [...Map.groupBy(texts, ({ id }) => id)].map(([id, parts]) => {
      const item = project.item(id);
      const { task } = item;
      const change: Wanted = {};
      for (const { part, now } of parts) {
        if (part === 'context') change.context = now;
        else if (task.kind === 'turn' && task.proposal)
          change.task = { ...task, proposal: { ...task.proposal, reference: now } };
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
