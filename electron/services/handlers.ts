import type { commands } from '../../shared/commands/index.ts';
import { assignmentHandlers } from './assignment/handlers.ts';
import { auditHandlers } from './audit/handlers.ts';
import { authoringHandlers } from './authoring/handlers.ts';
import { caseHandlers } from './cases/handlers.ts';
import { castHandlers } from './cast/handlers.ts';
import { evaluationHandlers } from './evaluation/handlers.ts';
import { guidelineHandlers } from './guidelines/handlers.ts';
import type { Handlers } from './handler-types.ts';
import { importHandlers } from './importing/handlers.ts';
import { keyHandlers } from './keys/handlers.ts';
import { labellingHandlers } from './labelling/handlers.ts';
import { mediaHandlers } from './media/handlers.ts';
import { mergeHandlers } from './packs/merge-handlers.ts';
import { packHandlers } from './packs/handlers.ts';
import { practiceHandlers } from './practice/handlers.ts';
import { backupHandlers } from './project/backup-handlers.ts';
import { projectHandlers } from './project/handlers.ts';
import { qualityHandlers } from './quality/handlers.ts';
import { ratingHandlers } from './rating/handlers.ts';
import { releaseHandlers } from './release/handlers.ts';
import { makeUpHandlers } from './release/make-up-handlers.ts';
import { repairHandlers } from './repair/handlers.ts';
import { resultsHandlers } from './results/handlers.ts';
import { sourceHandlers } from './sources/handlers.ts';
import { transcriptHandlers } from './transcripts/handlers.ts';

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
