// Where the team bent a rule to finish an item. A release says so whether or not these are waived.
import { isAcceptedOnFewer } from '../consensus.ts';
import { message } from '../problem.ts';
import type { AuditedItem, Fault } from './fault.ts';

export function informedLabels({ item, standing: { labels } }: AuditedItem): Fault[] {
  const informed = labels.filter((label) => label.informed).length;
  if (informed === 0) return [];
  const said = message('audit.informedLabels', { informed, labels: labels.length });
  return [{ rule: 'informed-labels', severity: 'warning', items: [item.id], message: said }];
}

export function fewerLabels({ item, standing: { labels, decision, outcome } }: AuditedItem): Fault[] {
  if (!outcome || !isAcceptedOnFewer(decision)) return [];
  const said = message('audit.fewerLabels', { labels: labels.length });
  return [{ rule: 'fewer-labels', severity: 'warning', items: [item.id], message: said }];
}
