// A long list of item ids stays here. The window gets its head, and a name by which to ask for those items.
import type { ItemMatch } from '../../../shared/commands/items.ts';
import { LIST_PAGE, type KeptList } from '../../../shared/commands/lists.ts';
import { Problem } from '../../../shared/problem.ts';
import type { OpenContext } from './context.ts';
import { PerSignIn } from './per-sign-in.ts';

const kept = new PerSignIn<Map<string, string[]>>('list.gone');

/** Replaces an earlier list of that name. */
export function headOf(
  context: OpenContext,
  name: string,
  ids: string[],
): { ids: string[]; whole?: KeptList } {
  if (ids.length <= LIST_PAGE) return { ids };
  (kept.find(context) ?? kept.keep(context, new Map())).set(name, ids);
  return { ids: ids.slice(0, LIST_PAGE), whole: { name, total: ids.length } };
}

export function withWholeList<Match extends ItemMatch>(context: OpenContext, match: Match): Match {
  if (match.list === undefined) return match;
  const ids = kept.get(context).get(match.list);
  if (!ids) throw new Problem('list.gone');
  return { ...match, ids };
}
