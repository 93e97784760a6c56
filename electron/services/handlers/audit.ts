import { changeMark } from '../../../db/backups.ts';
import { recordDisclosure, recordExposure } from '../../../db/blindness.ts';
import {
  AUDIT_RULES,
  RULES_THAT_TELL_ANSWERS,
  type auditCommands,
  type AuditRule,
  type Finding,
  type RuleSummary,
} from '../../../shared/commands/audit.ts';
import { findFaults, withWaivers } from '../audit/audit-project.ts';
import { unwaive, waive } from '../audit/waiving.ts';
import { missingVideoNames } from '../media/on-disk.ts';
import { queued, type Handlers, type SignedInContext } from './context.ts';
import { headOf } from './kept-lists.ts';
import { PerSignIn } from './per-sign-in.ts';

interface Audit {
  findings: Finding[];
  /** How the database and the videos stood when it began. */
  mark: string;
  missingVideos: string;
}

const lastAudit = new PerSignIn<Audit>('audit.notRun');

/** The last audit holds until anything is written, or a video comes or goes. */
async function bringUpToDate(context: SignedInContext): Promise<void> {
  const { project, job } = context;
  const [mark, missingVideos] = [changeMark(project.db), JSON.stringify(missingVideoNames(project.db))];
  const last = lastAudit.find(context);
  if (last?.mark === mark && last.missingVideos === missingVideos) return;
  lastAudit.keep(context, { findings: await findFaults(project, job), mark, missingVideos });
}

/** For a write that changes no finding, and so leaves the audit as fresh as it was. */
function writeAside(context: SignedInContext, work: () => void): void {
  const { db } = context.project;
  const audit = lastAudit.get(context);
  db.write(() => {
    const isFresh = audit.mark === changeMark(db);
    work();
    if (isFresh) audit.mark = changeMark(db);
  });
}

const findingsOf = (rule: AuditRule, context: SignedInContext): Finding[] =>
  lastAudit.get(context).findings.filter((finding) => finding.rule === rule);

function summaryOf(rule: AuditRule, findings: Finding[]): RuleSummary {
  const open = findings.filter(({ waiver }) => !waiver);
  const errors = open.filter(({ severity }) => severity === 'error').length;
  const blocking = open.filter(({ blocks }) => blocks).length;
  return { rule, errors, warnings: open.length - errors, waived: findings.length - open.length, blocking };
}

function summariesOf(context: SignedInContext): RuleSummary[] {
  const byRule = Map.groupBy(
    withWaivers(context.project, lastAudit.get(context).findings),
    ({ rule }) => rule,
  );
  return AUDIT_RULES.map((rule) => summaryOf(rule, byRule.get(rule) ?? []));
}

/** Repeats stay whole, since their fix takes all of them but the first. */
function shortened(context: SignedInContext, finding: Finding): Finding {
  if (finding.rule === 'duplicate-item') return finding;
  const { ids, ...rest } = headOf(context, `audit/${finding.key}`, finding.items);
  return { ...finding, items: ids, ...rest };
}

function recordReading({ project, actor }: SignedInContext, { items, tellsUntilMs }: Finding): void {
  for (const id of items) {
    const item = project.item(id);
    recordDisclosure(project.db, actor.id, item);
    if (tellsUntilMs !== undefined)
      recordExposure(project.db, actor.id, item.sourceKey, { startMs: item.pauseMs, endMs: tellsUntilMs });
  }
}

export const auditHandlers: Handlers<typeof auditCommands> = {
  'audit.run': async (_, context) => {
    await bringUpToDate(context);
    return summariesOf(context);
  },
  'audit.summaries': (_, context) => summariesOf(context),
  'audit.findings': async ({ rule, offset, limit }, context) => {
    const all = findingsOf(rule, context);
    const findings = withWaivers(context.project, all.slice(offset, offset + limit));
    if (RULES_THAT_TELL_ANSWERS.includes(rule))
      await context.project.writes.addQuietly(() =>
        writeAside(context, () => {
          for (const finding of findings) recordReading(context, finding);
        }),
      );
    return { findings: findings.map((finding) => shortened(context, finding)), total: all.length };
  },
  'audit.waive': queued(({ rule, keys = [rule], reason }, context) =>
    writeAside(context, () => waive(context.project, findingsOf(rule, context), keys, reason)),
  ),
  'audit.unwaive': queued(({ rule, keys = [rule] }, context) =>
    writeAside(context, () => unwaive(context.project, findingsOf(rule, context), keys)),
  ),
};
