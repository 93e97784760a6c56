import fs from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Database } from '../../../db/connection.ts';
import { fingerprintOf } from '../../../db/forms.ts';
import { listedCast } from '../../../db/item-records.ts';
import { packedFingerprintOf, readOpenedPack } from '../../../db/opened-pack.ts';
import { listPeople } from '../../../db/people.ts';
import { withSpools } from '../../../db/spool.ts';
import { csvField } from '../../../shared/csv.ts';
import type { Job } from '../../../shared/job.ts';
import { isWrittenThrough, LABELS_FILE, prepareOutput } from '../files/output-file.ts';
import { writeWhole } from '../files/whole-file.ts';
import { forEachConsensus } from '../labelling/consensus.ts';
import type { Project } from '../project/project.ts';
import { cellsOf, LABEL_COLUMNS } from './label-table.ts';

async function forEachRow(db: Database, job: Job, take: (row: string[]) => void): Promise<void> {
  const people = listPeople(db);
  const isPack = readOpenedPack(db) !== null;
  await forEachConsensus(db, job, ({ labels }, records) => {
    const { id: item, revision } = records.item;
    if (labels.length === 0) return;
    const cast = listedCast(db, records);
    const fingerprint =
      (isPack ? packedFingerprintOf(db, records.item.key) : fingerprintOf(db, records.item)) ?? '';
    for (const { id, name } of people) {
      const label = labels.find(({ personId }) => personId === id);
      if (!label) continue;
      const cells = {
        ...cellsOf(label.judgement, cast),
        item,
        annotator: name,
        revision: String(revision),
        informed: label.informed ? 'yes' : 'no',
        fingerprint,
      };
      take(LABEL_COLUMNS.map((column) => cells[column] ?? ''));
    }
  });
}

/** Writes the labels in force, and returns how many. A cancel or a full disk leaves an earlier file as it was. */
export async function exportLabels({ db }: Project, file: string, job: Job): Promise<number> {
  prepareOutput(file, LABELS_FILE);
  const delimiter = /\.tsv$/i.test(file) ? '\t' : ',';
  const lineOf = (row: readonly string[]): string => `${row.map(csvField).join(delimiter)}\r\n`;
  return withSpools(async (newSpool) => {
    const lines = newSpool<string>();
    // Excel reads a table as UTF-8 only if it starts with a byte-order mark.
    lines.push(`\uFEFF${lineOf(LABEL_COLUMNS)}`);
    await db.readInSteps((snapshot) => forEachRow(snapshot, job, (row) => lines.push(lineOf(row))));
    const writeTo = (place: string): Promise<void> => pipeline(lines, fs.createWriteStream(place));
    await (isWrittenThrough(file) ? writeTo(file) : writeWhole(file, writeTo));
    return lines.length - 1;
  });
}
