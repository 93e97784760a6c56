import path from 'node:path';
import type { mediaCommands } from '../../../shared/commands/media.ts';
import type { Handlers } from '../handler-types.ts';
import { refuseOutdated } from './ffmpeg.ts';
import { chooseFfmpeg, ffmpegIn, findTool } from './find-ffmpeg.ts';
import { countMissingVideos } from './on-disk.ts';
import { relink } from './relink.ts';

export const mediaHandlers: Handlers<typeof mediaCommands> = {
  'media.countMissing': (_, { project, job }) => countMissingVideos(project.db, job.signal),
  'media.relink': ({ folder }, { project, job }) => relink(project, folder, job),
  async 'media.findFfmpeg'() {
    const program = findTool('ffprobe') && findTool('ffmpeg');
    if (program) await refuseOutdated(program);
    return program;
  },
  async 'media.chooseFfmpeg'({ title }, { workspace }) {
    const folder = await workspace.desktop.choosePath({ kind: 'folder', title });
    if (!folder) return;
    const program = ffmpegIn(folder);
    await refuseOutdated(program);
    chooseFfmpeg(workspace.folders.data, path.dirname(program));
  },
};
