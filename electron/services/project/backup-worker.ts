// The entry of the thread that checks and backs up a large project while work goes on.
import { parentPort, workerData } from 'node:worker_threads';
import { connect } from '../../../db/connection.ts';
import { attemptBackup, type BackupOrder } from './backups.ts';

const { folder, file, order } = workerData as { folder: string; file: string; order: BackupOrder };
const db = connect(file, 'open');
const outcome = attemptBackup({ folder, db }, order);
db.close();
parentPort?.postMessage(outcome, []);
