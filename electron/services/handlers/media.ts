import path from 'node:path';
import type { mediaCommands } from '../../../shared/commands/media.ts';
import { refuseOutdated } from '../media/ffmpeg.ts';
import { chooseFfmpeg, ffmpegIn, findTool } from '../media/find-ffmpeg.ts';
import { countMissingVideos } from '../media/on-disk.ts';
import { relink } from '../sources/relink.ts';
import type { Handlers } from './context.ts';

export const mediaHandlers: Handlers<typeof mediaCommands> = {
  'media.countMissing': (_, { project, job }) => countMissingVideos(project.db, job.signal),
  'media.relink': ({ folder }, { project, job }) => relink(project, folder, job),
  async 'media.findFfmpeg'() {
    const program = findTool('ffprobe') && findTool('ffmpeg');
    if (program) await refuseOutdated(program);
    return program;
  },
  async 'media.chooseFfmpeg'({ title }, { client }) {
    const folder = await client.desktop.choosePath({ kind: 'folder', title });
    if (!folder) return;
    const program = ffmpegIn(folder);
    await refuseOutdated(program);
    chooseFfmpeg(client.folders.data, path.dirname(program));
  },
};
