import { recordShown } from '../project/shown.ts';
import { hasSource } from '../../../db/source-list.ts';
import { getSource } from '../../../db/sources.ts';
import type { Source } from '../../../shared/items.ts';
import { Problem } from '../../../shared/problem.ts';
import type { Project } from '../project/project.ts';

export function knownSource({ db }: Project, key: number): Source {
  if (!hasSource(db, key)) throw new Problem('sources.unknown');
  return getSource(db, key);
}

/** Records that someone has seen all of a source. Every call that shows its picture, sound or words must call this. */
export async function exposeSource(project: Project, personId: string, key: number): Promise<Source> {
  const source = knownSource(project, key);
  const whole = { startMs: 0, endMs: source.durationMs ?? Number.MAX_SAFE_INTEGER };
  await recordShown(project, personId, key, whole);
  return source;
}
