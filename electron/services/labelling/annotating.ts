// The annotator's side. Nothing here returns a proposal, a transcript or another person's label.
import { isInformed, isLocked, recordExposure } from '../../../db/blindness.ts';
import { deleteDraft, readDraft, unsavedCorrectionId, writeDraft } from '../../../db/drafts.ts';
import { recordsOfItem } from '../../../db/item-records.ts';
import { countLabelledBy, labelledNeighbourId, labelsOfItem } from '../../../db/labels.ts';
import { countOffers, offeredItemIds } from '../../../db/offers.ts';
import type { Assignment, AnnotationView } from '../../../shared/commands/annotation.ts';
import { windowOf, type Item, type RevisionRef } from '../../../shared/items.ts';
import type { LabelDraft, Judgement } from '../../../shared/labels.ts';
import { Problem } from '../../../shared/problem.ts';
import { portrayedItem } from '../cast/portraits.ts';
import type { Project } from '../project/project.ts';
import { ownLabel, recordLabels } from './records.ts';

/** Passes over an item whose video is missing, and the later ones of that video, which would spoil it. */
function showable(project: Project, ids: string[], limit: number): Item[] {
  const items: Item[] = [];
  const heldBack = new Set<number>();
  for (const id of ids) {
    if (items.length === limit) break;
    const item = project.item(id);
    if (!heldBack.has(item.recordingKey) && project.canShow(item)) items.push(item);
    else heldBack.add(item.recordingKey);
  }
  return items;
}

export function upcomingItems(project: Project, personId: string, limit: number): Item[] {
  for (let count = limit; ; count *= 8) {
    const ids = offeredItemIds(project.db, personId, count);
    const items = showable(project, ids, limit);
    if (items.length === limit || ids.length < count) return items;
  }
}

/** An annotator reaches only the items they have labelled and the one they were handed. */
function refuseUnlessHeld(project: Project, personId: string, item: Item): void {
  if (readDraft(project.db, personId, item) === undefined && !ownLabel(project, item, personId)) {
    throw new Problem('label.notOffered', { id: item.id });
  }
}

export function heldItem(project: Project, personId: string, id: string): Item {
  const item = project.item(id);
  refuseUnlessHeld(project, personId, item);
  return item;
}

function assignmentOf(project: Project, personId: string, item: Item): Assignment {
  const { db } = project;
  const label = ownLabel(project, item, personId);
  const knowsTooMuch = isInformed(db, personId, item);
  const locked = knowsTooMuch && isLocked(db, personId, item);
  return {
    item: portrayedItem(db, personId, item),
    label: label && { id: label.id, judgement: label.judgement },
    draft: readDraft(db, personId, item) ?? null,
    locked,
    informed: knowsTooMuch && !locked,
    labelledBefore: labelsOfItem(db, item.key).some(
      (old) => old.personId === personId && old.revision !== item.revision,
    ),
    earlierId: labelledNeighbourId(db, personId, item, 'earlier'),
    laterId: labelledNeighbourId(db, personId, item, 'later'),
  };
}

/** Opens one of the person's own items or, with no id, hands them their next. */
export function openAnnotationView(
  project: Project,
  personId: string,
  wanted: string | null,
): Omit<AnnotationView, 'clip'> {
  const { db } = project;
  return db.write(() => {
    // A new item could lock a half-made correction, so that is settled first.
    const correction = unsavedCorrectionId(db, personId);
    const id =
      wanted ?? (correction !== null && project.canShow(project.item(correction)) ? correction : null);
    const item = id === null ? upcomingItems(project, personId, 1)[0] : heldItem(project, personId, id);
    if (item && id === null) {
      writeDraft(db, personId, item, readDraft(db, personId, item) ?? null);
      recordExposure(db, personId, item.sourceKey, windowOf(item));
    }
    const done = countLabelledBy(db, personId);
    return {
      assignment: item ? assignmentOf(project, personId, item) : null,
      lastLabelledId: labelledNeighbourId(db, personId, undefined, 'earlier'),
      done,
      total: done + (item ? countOffers(db, personId) : 0),
    };
  });
}

function writableItem(project: Project, personId: string, { id, revision }: RevisionRef): Item {
  const item = project.item(id);
  if (item.revision !== revision) throw new Problem('label.outdated', { id });
  refuseUnlessHeld(project, personId, item);
  if (isLocked(project.db, personId, item)) throw new Problem('label.locked', { id });
  return item;
}

export function saveDraft(
  project: Project,
  personId: string,
  input: RevisionRef & { draft: LabelDraft },
): void {
  project.db.write(() =>
    writeDraft(project.db, personId, writableItem(project, personId, input), input.draft),
  );
}

export function saveLabel(
  project: Project,
  personId: string,
  input: RevisionRef & { judgement: Judgement; activeMs: number },
): void {
  project.db.write(() => {
    const item = writableItem(project, personId, input);
    const { judgement, activeMs } = input;
    recordLabels(project, recordsOfItem(project.db, item), [
      { personId, judgement, activeMs, origin: 'app', informed: isInformed(project.db, personId, item) },
    ]);
    deleteDraft(project.db, personId, item);
  });
}
