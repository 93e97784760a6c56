import fs from 'node:fs';
import { cli } from '../../support/cli.ts';
import { NOTICE, type Rehearsal } from '../rehearsal.ts';

export async function report({ at }: Rehearsal) {
  const file = at('report.html');
  await cli('report', at('runs'), '--out', file);
  // The simulated team works as people do, so the report takes their votes for people's.
  const notice = `<p><strong>${NOTICE} Where this page says people, read simulated annotators.</strong></p>`;
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('</h1>', `</h1>${notice}`));
  return 'report.html';
}
