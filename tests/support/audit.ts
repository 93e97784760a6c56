import { hash } from 'node:crypto';
import path from 'node:path';
import { auditProject } from '../../electron/services/audit/audit-project.ts';
import type { ItemFacts } from '../../shared/audit/rule-finding.ts';
import type { AuditRule } from '../../shared/commands/audit.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { describeMessage } from '../../shared/problem.ts';
import { writeJson } from './files.ts';
import { startServices, type Services } from './services.ts';

export async function importing(rows: unknown) {
  const services = await startServices();
  await services.call('import.file', { file: writeJson(path.join(services.folder, 'rows.json'), rows) });
  return services;
}

/** One rule's findings, with their text. */
export async function found({ project }: Pick<Services, 'project'>, rule: AuditRule) {
  const findings = await auditProject(project, unwatchedJob);
  return findings
    .filter((finding) => finding.rule === rule)
    .map((finding) => ({ ...finding, text: describeMessage(finding.message) }));
}

export const itemsFound = async (services: Pick<Services, 'project'>, rule: AuditRule) =>
  (await found(services, rule)).map(({ items }) => items.join('+'));

export const draws = (count: number, seed: number) =>
  Array.from(
    { length: count },
    (_, index) => hash('sha256', `${seed} ${index}`, 'buffer').readUInt32BE() / 2 ** 32,
  );

export function withShuffledAnswers(items: ItemFacts[], seed: number) {
  const order = draws(items.length, seed);
  const answers = items.map(({ answer }, index) => ({ answer, place: order[index]! }));
  answers.sort((a, b) => a.place - b.place);
  return items.map((item, index) => ({ ...item, answer: answers[index]!.answer }));
}
