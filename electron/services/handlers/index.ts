import type { commands } from '../../../shared/commands/index.ts';
import { makeUpHandlers } from '../release/make-up.ts';
import { assignmentHandlers } from './assignment.ts';
import { auditHandlers } from './audit.ts';
import { authoringHandlers } from './authoring.ts';
import { backupHandlers } from './backups.ts';
import { caseHandlers } from './cases.ts';
import { castHandlers } from './cast.ts';
import type { Handlers } from './context.ts';
import { evaluationHandlers, keyHandlers } from './evaluation.ts';
import { guidelineHandlers } from './guidelines.ts';
import { importHandlers } from './importing.ts';
import { labellingHandlers } from './labelling.ts';
import { mediaHandlers } from './media.ts';
import { mergeHandlers, packHandlers } from './packs.ts';
import { practiceHandlers } from './practice.ts';
import { projectHandlers } from './project.ts';
import { qualityHandlers } from './quality.ts';
import { ratingHandlers } from './rating.ts';
import { releaseHandlers } from './release.ts';
import { repairHandlers } from './repair.ts';
import { resultsHandlers } from './results.ts';
import { sourceHandlers } from './sources.ts';
import { transcriptHandlers } from './transcripts.ts';

export const handlers: Handlers<typeof commands> = {
  'desktop.choosePath': (request, { workspace }) => workspace.desktop.choosePath(request),
  'desktop.choosePaths': (request, { workspace }) => workspace.desktop.choosePaths(request),
  'desktop.showInFolder': ({ path }, { workspace }) => workspace.desktop.showInFolder(path),
  ...projectHandlers,
  ...assignmentHandlers,
  ...sourceHandlers,
  ...importHandlers,
  ...labellingHandlers,
  ...authoringHandlers,
  ...repairHandlers,
  ...keyHandlers,
  ...guidelineHandlers,
  ...practiceHandlers,
  ...backupHandlers,
  ...caseHandlers,
  ...castHandlers,
  ...ratingHandlers,
  ...auditHandlers,
  ...qualityHandlers,
  ...makeUpHandlers,
  ...mediaHandlers,
  ...transcriptHandlers,
  ...packHandlers,
  ...mergeHandlers,
  ...resultsHandlers,
  ...releaseHandlers,
  ...evaluationHandlers,
};
