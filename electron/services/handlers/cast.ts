import { wholeCast } from '../../../db/cast.ts';
import { deletePortrait, portraitsOf, storePortrait } from '../../../db/portraits.ts';
import { getSource } from '../../../db/sources.ts';
import type { castCommands } from '../../../shared/commands/cast.ts';
import { Problem } from '../../../shared/problem.ts';
import type { Handlers } from './context.ts';
import { confirmOnDisk } from '../media/on-disk.ts';
import { exposeSource } from '../sources/exposure.ts';
import { cropFrame } from '../cast/crop.ts';
import { leftoverWording, listCast, memberOf, removeMember } from '../cast/members.ts';
import { withPortraits } from '../cast/portraits.ts';
import { saveAndReword } from '../authoring/reword-cast.ts';

export const castHandlers: Handlers<typeof castCommands> = {
  'cast.list': ({ key }, context) => listCast(context.project.db, exposeSource(context, key).key),
  'cast.atPause'({ key, pauseMs, target }, { project: { db } }) {
    const cast = wholeCast(db, key)
      .filter(({ id, knownFromMs }) => knownFromMs <= pauseMs || id === target)
      .map(({ id, description }) => ({ id, description }));
    const portraits = cast.flatMap(({ id }) => portraitsOf(db, key, id));
    return withPortraits(
      cast,
      portraits.filter(({ frameMs }) => frameMs < pauseMs),
    );
  },
  'cast.save': (change, { project, actor }) => saveAndReword(project, actor.id, change),
  'cast.leftoverWording': ({ key, description }, { project }) =>
    leftoverWording(project.db, key, description),
  'cast.remove': ({ key, id }, { project }) => removeMember(project.db, key, id),
  async 'cast.addPortrait'({ key, id, frameMs, crop }, { project: { db }, job }) {
    const source = getSource(db, key);
    if (!source.path || (await confirmOnDisk(source, job.signal)) === null)
      throw new Problem('cast.noVideo', { name: source.name });
    const cropped = await cropFrame(source.path, frameMs, crop, job);
    db.write(() => storePortrait(db, key, { ...cropped, castId: memberOf(db, key, id).id }));
  },
  'cast.removePortrait': ({ key, id, frameMs }, { project }) => deletePortrait(project.db, key, id, frameMs),
};
