import type { MessageCode } from '../messages/index.ts';
import { message } from '../problem.ts';
import type { AuditedItem, RuleFinding, ItemFacts } from './rule-finding.ts';

const MAX_LISTED = 10;

export function pauseOutOfRange({ item, source: { name, durationMs } }: AuditedItem): RuleFinding[] {
  if (durationMs === null || item.pauseMs <= durationMs) return [];
  const params = { file: name, pause: item.pauseMs / 1000, length: durationMs / 1000 };
  const said = message('audit.pausePastEnd', params);
  return [{ rule: 'pause-out-of-range', severity: 'error', items: [item.id], message: said }];
}

/** One finding for all the videos, since a project imported without them would have thousands. */
function aboutVideos(
  kind: Pick<RuleFinding, 'rule' | 'severity'>,
  code: MessageCode,
  affected: ItemFacts[],
): RuleFinding[] {
  if (affected.length === 0) return [];
  const names = [...new Map(affected.map(({ source }) => [source.key, source.name])).values()];
  const listed = names.slice(0, MAX_LISTED).map((file) => message('audit.video', { file }));
  if (names.length > MAX_LISTED) listed.push(message('audit.more', { more: names.length - MAX_LISTED }));
  const said = message(code, { videos: names.length, items: affected.length }, listed);
  return [{ ...kind, items: affected.map(({ id }) => id), message: said }];
}

export function mediaMissing(items: ItemFacts[]): RuleFinding[] {
  const missing = items.filter(({ source }) => !source.onDisk);
  return aboutVideos({ rule: 'media-missing', severity: 'error' }, 'audit.mediaMissing', missing);
}

export function noAudio(items: ItemFacts[]): RuleFinding[] {
  const silent = items.filter(({ source }) => source.isSilent);
  return aboutVideos({ rule: 'no-audio', severity: 'warning' }, 'audit.noAudio', silent);
}
