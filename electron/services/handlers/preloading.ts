// What an annotator's window may hold of the next item while another is open.
import { existsSync } from 'node:fs';
import { asksTheSame } from '../../../shared/authoring/forms.ts';
import type { AnnotationView } from '../../../shared/commands/annotation.ts';
import type { Clip } from '../../../shared/commands/items.ts';
import { spoils, type Item } from '../../../shared/items.ts';
import type { Prefix } from '../media/prefix-cache.ts';
import type { SignedInContext } from './context.ts';

interface AnnotateScreen {
  openId: string | undefined;
  /** Its `clip` is null while it is on disk only. */
  next?: { item: Item; prefix: Prefix; clip: Clip | null };
}

/** Keyed on the sign-in, so that nothing passes to the next person. */
const screens = new WeakMap<AbortSignal, AnnotateScreen>();

/** Cuts the next item's prefix, and grants it if that is safe. It is not shown, so no exposure is recorded. */
export async function preloadNext(
  upcoming: Promise<Item[]>,
  { project, client }: SignedInContext,
): Promise<Clip | null> {
  const { untilSignOut } = client;
  const screen = screens.get(untilSignOut);
  const item = (await upcoming).find(({ id }) => id !== screen?.openId);
  if (!screen?.openId || !item) return null;
  const prefix = await project.prefixOf(item, { urgency: 'ahead', signal: untilSignOut });
  untilSignOut.throwIfAborted();
  if (screens.get(untilSignOut) !== screen) return null;
  // Offers ascend within a source, so the first of them can spoil no other offer, only the open item.
  const isSafe = !spoils(item, project.item(screen.openId));
  screen.next ??= { item, prefix, clip: isSafe ? client.grants.grant(prefix) : null };
  return screen.next.clip;
}

/** Adds the clip to a view whose exposure is on record. A preload of any other item could spoil it, and is revoked. */
export function withClip(
  view: Omit<AnnotationView, 'clip'>,
  { project, client, job }: SignedInContext,
): AnnotationView {
  // The person may have signed out while the call waited in the write queue.
  if (job.signal.aborted) return { ...view, clip: null };
  const { grants, untilSignOut } = client;
  const opened = view.assignment?.item;
  const next = screens.get(untilSignOut)?.next;
  screens.set(untilSignOut, { openId: opened?.id });
  // A minor edit moves the window without a new revision.
  const isOpened = opened && next?.item.id === opened.id && asksTheSame(next.item, project.item(opened.id));
  // The cache may have dropped the file since.
  if (isOpened && existsSync(next.prefix.file))
    return { ...view, clip: next.clip ?? grants.grant(next.prefix) };
  if (next?.clip) grants.revoke(next.clip);
  return { ...view, clip: null };
}
