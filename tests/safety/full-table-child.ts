// Imports or exports 8 MB of labels, with a small disk as the temporary folder or the destination.
import fs from 'node:fs';
import path from 'node:path';
import { exportLabels } from '../../electron/services/importing/label-table-export.ts';
import { importLabels } from '../../electron/services/importing/label-table-import.ts';
import { createProject } from '../../electron/services/project/project.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { messageOf } from '../../shared/problem.ts';
import { addBareItems, tableFile } from '../support/label-tables.ts';

const [folder = '', destination = ''] = process.argv.slice(2);
const project = createProject(folder);
const ids = Array.from({ length: 4000 }, (_, index) => `t${index}`);
addBareItems(project, ids);
const rows = ids.map((id) => `${id},A,host,yes,${'Gladly. '.repeat(250)}\n`);
const file = tableFile(`item,annotator,speaker,intervene,continuation\n${rows.join('')}`);
const table = path.join(destination, 'labels.csv');
fs.writeFileSync(table, 'item,annotator,flag');

const refusal = await importLabels(project, { file }, unwatchedJob)
  .then(() => exportLabels(project, table, unwatchedJob))
  .catch((error) => messageOf(error).code);
console.log(
  JSON.stringify({
    refusal,
    labels: project.db.count('SELECT count(*) AS count FROM labels'),
    files: fs.readdirSync(destination),
    table: fs.readFileSync(table, 'utf8').slice(0, 20),
  }),
);
