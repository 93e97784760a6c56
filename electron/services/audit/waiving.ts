import { deleteWaivers, saveWaivers } from '../../../db/waivers.ts';
import type { Finding } from '../../../shared/commands/audit.ts';
import { Problem } from '../../../shared/problem.ts';
import type { Project } from '../project/project.ts';
import { withWaivers } from './audit-project.ts';

/** Each name is a finding's key or a rule. A rule stands for those of its findings that `ofRule` accepts. */
function keysNamed(findings: Finding[], names: string[], ofRule: (finding: Finding) => boolean): string[] {
  const keys = new Set(findings.map(({ key }) => key));
  const byRule = Map.groupBy<string, Finding>(findings, ({ rule }) => rule);
  return names.flatMap((name) => {
    if (keys.has(name)) return name;
    const all = byRule.get(name);
    if (!all) throw new Problem('audit.noSuchFinding', { name });
    return all.filter(ofRule).map(({ key }) => key);
  });
}

/** Waiving a whole rule keeps the reasons that were given before. */
export function waive(project: Project, findings: Finding[], names: string[], reason: string): void {
  const keys = keysNamed(withWaivers(project, findings), names, ({ waiver }) => !waiver);
  saveWaivers(project.db, keys, reason);
}

export function unwaive({ db }: Project, findings: Finding[], names: string[]): void {
  deleteWaivers(
    db,
    keysNamed(findings, names, () => true),
  );
}
