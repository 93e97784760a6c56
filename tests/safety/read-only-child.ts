// Opens a project as an app with one more migration would, and tries to write.
import { MIGRATIONS } from '../../db/migrations/index.ts';
import { openProject } from '../../electron/services/project/project.ts';
import { messageOf } from '../../shared/problem.ts';

const { db } = openProject(process.argv[2]!, [
  ...MIGRATIONS,
  (sqlite) => sqlite.exec('CREATE TABLE newer AS SELECT id FROM items'),
]);
const items = await db.readInSteps(async (snapshot) => snapshot.count('SELECT count(*) AS count FROM newer'));
const refusal = await db.writeInSteps(async () => null).catch((error) => messageOf(error).code);
db.close();
console.log(JSON.stringify({ items, refusal }));
