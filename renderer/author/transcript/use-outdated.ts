import { useStore } from 'zustand';
import type { OutdatedText } from '../../../shared/commands/transcripts.ts';
import { call } from '../../common/api.ts';
import { useLoad, type QueryResult } from '../../common/queries.ts';
import type { SourceEditor } from '../editor/editor.ts';

/** The items whose texts came from words that were edited since, by id. */
export function useOutdated({ viewer, state }: SourceEditor): QueryResult<[string, OutdatedText[]][]> {
  const version = useStore(state, (editor) => editor.version);
  return useLoad([version], async (options) => [
    ...Map.groupBy(await call('transcripts.outdated', { key: viewer.key }, options), ({ id }) => id),
  ]);
}
