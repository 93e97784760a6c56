import type { qualityCommands } from '../../../shared/commands/quality.ts';
import { exportLabels } from '../importing/label-table-export.ts';
import { importLabels } from '../importing/label-table-import.ts';
import { qualityReport } from '../quality/report.ts';
import type { Handlers, OpenContext } from './context.ts';
import { headOf } from './kept-lists.ts';

/** Cuts short every list behind a figure. Each is named by its place in the report. */
function shorten(context: OpenContext, part: unknown, name: string): void {
  if (typeof part !== 'object' || part === null) return;
  if ('ids' in part) Object.assign(part, headOf(context, name, part.ids as string[]));
  else for (const [key, inner] of Object.entries(part)) shorten(context, inner, `${name}/${key}`);
}

export const qualityHandlers: Handlers<typeof qualityCommands> = {
  async 'quality.report'(_, context) {
    const report = await qualityReport(context.project, context.actor, context.job);
    shorten(context, report, 'quality');
    return report;
  },
  'labels.import': (request, { project, job }) => importLabels(project, request, job),
  'labels.export': ({ file }, { project, job }) => exportLabels(project, file, job),
};
