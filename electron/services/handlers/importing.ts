import type { importCommands } from '../../../shared/commands/importing.ts';
import { TABLE_SHAPES } from '../../../shared/tables/shapes.ts';
import { importFile } from '../importing/import-file.ts';
import { isTable } from '../importing/read-items.ts';
import { previewTable } from '../importing/read-table.ts';
import type { Handlers } from './context.ts';

export const importHandlers: Handlers<typeof importCommands> = {
  'import.file': (request, { project, job }) => importFile(project, request, job),
  'import.preview': ({ of, ...request }, { job }) =>
    isTable(request.file) ? previewTable(request, TABLE_SHAPES[of], job) : null,
};
