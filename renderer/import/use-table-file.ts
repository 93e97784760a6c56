import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import type { TablePreview, TableRequest } from '../../shared/commands/tables.ts';
import type { Message } from '../../shared/problem.ts';
import type { TableKind } from '../../shared/tables/shapes.ts';
import { call } from '../common/api.ts';
import { useLoad } from '../common/queries.ts';

const TYPING_MS = 250;
/** The problems that a half-typed path causes, which are not shown. */
const UNFINISHED = ['system.notFound', 'system.notAFolder', 'import.notAFile'];

export interface TableFile {
  kind: TableKind;
  /** What to import: the choices so far, and the sheet that the preview shows. */
  request: TableRequest;
  preview: TablePreview | null;
  problem: Message | null;
  change: (choices: Partial<TableRequest>) => void;
}

/** A file to import, with how to read it and a preview of that reading. */
export function useTableFile(kind: TableKind, onChange: () => void, firstFile = ''): TableFile {
  const [choices, setChoices] = useState<TableRequest>({ file: firstFile });
  const [typed] = useDebouncedValue(choices.file, TYPING_MS);

  const enabled = choices.file.trim() !== '' && choices.file === typed;
  const query = useLoad(
    [kind, choices],
    async (options) => ({
      file: choices.file,
      preview: await call('import.preview', { ...choices, of: kind }, options),
    }),
    { enabled },
  );

  // The last preview stays while another reading of the same file loads.
  const preview = query.data?.file === choices.file ? query.data.preview : null;
  const { problem } = query;
  return {
    kind,
    request: { ...choices, sheet: choices.sheet ?? preview?.sheet ?? undefined },
    preview,
    problem: problem && !UNFINISHED.includes(problem.code) ? problem : null,
    change(changed) {
      // Headings belong to one reading of one sheet, and sheets to one file.
      const kept =
        'file' in changed ? { file: '', encoding: choices.encoding } : { ...choices, columns: undefined };
      setChoices({ ...kept, ...changed });
      onChange();
    },
  };
}
