import path from 'node:path';
import { unsavedCorrectionId } from '../../../db/drafts.ts';
import { countLabelledBy } from '../../../db/labels.ts';
import { listPeople } from '../../../db/people.ts';
import { readSettings } from '../../../db/settings.ts';
import type { PackProgress, WrittenReturn } from '../../../shared/commands/packs.ts';
import { fileNameFrom, RETURN_EXTENSION } from '../../../shared/packs/file-names.ts';
import type { PackIdentity } from '../../../shared/packs/pack.ts';
import { Problem } from '../../../shared/problem.ts';
import type { Project } from '../project/project.ts';
import { statusOf } from '../project/status.ts';
import { prepareDestination } from './destination.ts';
import { writeReturn } from './write-return.ts';

export function identityOf({ pack }: Project): PackIdentity {
  if (!pack) throw new Problem('pack.notAPack');
  return pack;
}

export function progressOf(project: Project): PackProgress {
  const { packId, personId } = identityOf(project);
  const { db, folder } = project;
  const name = fileNameFrom(
    readSettings(db).name,
    ...listPeople(db).map((person) => person.name),
    packId.slice(0, 8),
  );
  return {
    labelled: countLabelledBy(db, personId),
    items: statusOf(project).items,
    unsavedCorrection: unsavedCorrectionId(db, personId),
    suggestedFile: path.join(path.dirname(folder), `${name}.${RETURN_EXTENSION}`),
  };
}

export async function returnPack(project: Project, out: string): Promise<WrittenReturn> {
  const { labelled, items, unsavedCorrection } = progressOf(project);
  const file = prepareDestination(out, RETURN_EXTENSION);
  await writeReturn(project, identityOf(project), file);
  return { file, labelled, items, unsavedCorrection };
}
