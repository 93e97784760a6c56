import { recordExposure } from '../../../db/blindness.ts';
import { hasSource } from '../../../db/source-list.ts';
import { getSource } from '../../../db/sources.ts';
import type { Source } from '../../../shared/items.ts';
import { Problem } from '../../../shared/problem.ts';
import type { SignedInContext } from '../handlers/context.ts';
import type { Project } from '../project/project.ts';

export function knownSource({ db }: Project, key: number): Source {
  if (!hasSource(db, key)) throw new Problem('sources.unknown');
  return getSource(db, key);
}

/** Records that someone has seen all of a source. Every call that shows its picture, sound or words does. */
export function exposeSource({ project, actor }: SignedInContext, key: number): Source {
  const source = knownSource(project, key);
  recordExposure(project.db, actor.id, key, {
    startMs: 0,
    endMs: source.durationMs ?? Number.MAX_SAFE_INTEGER,
  });
  return source;
}
