import { z } from 'zod';
import type { Message } from '../problem.ts';
import { command, LEAD } from './define.ts';
import type { KeptList } from './lists.ts';

export const AUDIT_RULES = [
  'reference-on-no',
  'reference-missing',
  'time-mismatch',
  'target-mismatch',
  'duplicate-options',
  'duplicate-item',
  'media-missing',
  'pause-out-of-range',
  'no-audio',
  'reference-leak',
  'later-line',
  'informed-labels',
  'fewer-labels',
  'imbalance',
  'shortcut',
] as const;
export type AuditRule = (typeof AUDIT_RULES)[number];

export const RULES_THAT_TELL_ANSWERS: readonly AuditRule[] = [
  'reference-on-no',
  'reference-missing',
  'duplicate-options',
  'reference-leak',
  'later-line',
];

export interface Finding {
  /** The same for as long as the fault is, so that a waiver lapses when the fault changes. */
  key: string;
  rule: AuditRule;
  severity: 'error' | 'warning';
  /** Empty for `imbalance` and `shortcut`, which are about the dataset as a whole. */
  items: string[];
  /** Set where a window is sent only the first of `items`. */
  whole?: KeptList;
  message: Message;
  /** Where the message quotes speech from after its item's pause, when that speech ends in the source. */
  tellsUntilMs?: number;
  /** An error that is not waived and concerns an item that a release would hold. */
  blocks: boolean;
  waiver: { reason: string } | null;
}

export interface RuleSummary {
  rule: AuditRule;
  errors: number;
  warnings: number;
  waived: number;
  blocking: number;
}

export const MAX_REASON_LENGTH = 1000;
export const waiverReasonSchema = z.string().trim().min(1).max(MAX_REASON_LENGTH);

const ruleSchema = z.enum(AUDIT_RULES);
/** Without keys, every finding of the rule. */
const findingsSchema = z.object({ rule: ruleSchema, keys: z.array(z.string()).optional() });

export const auditCommands = {
  /** One entry for every rule. */
  'audit.run': command(LEAD, z.void()).returns<RuleSummary[]>(),
  /** The last audit under the waivers as they are now. */
  'audit.summaries': command(LEAD, z.void()).returns<RuleSummary[]>(),
  /** A page of the last audit. The caller can no longer label the items of a rule that tells answers. */
  'audit.findings': command(
    LEAD,
    z.object({
      rule: ruleSchema,
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).max(200).default(50),
    }),
  ).returns<{ findings: Finding[]; total: number }>(),
  'audit.waive': command(LEAD, findingsSchema.extend({ reason: waiverReasonSchema })).returns<void>(),
  'audit.unwaive': command(LEAD, findingsSchema).returns<void>(),
};
