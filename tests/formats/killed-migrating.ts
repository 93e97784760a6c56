// Opens a project, and is killed just after its Nth script or pragma. Prints how many there were if it lives.
import Sqlite from 'better-sqlite3';
import { openProject } from '../../electron/services/project/project.ts';

const [folder, killAfter] = process.argv.slice(2);
let calls = 0;
for (const name of ['exec', 'pragma']) {
  const original = Sqlite.prototype[name];
  Sqlite.prototype[name] = function (...args) {
    // A tiny cache sends unfinished work to the disk, as a large project would.
    if (name === 'exec') original.call(this, 'PRAGMA cache_size = 1');
    const result = original.apply(this, args);
    if (++calls === Number(killAfter)) process.kill(process.pid, 'SIGKILL');
    return result;
  };
}
openProject(folder);
console.log(calls);
