// A folder lock. Each process writes its own claim and then looks for others, so two can never both hold it.
import { hash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Problem } from '../../../shared/problem.ts';
import { isRunning } from './is-running.ts';

const CLAIM = /^\.lock-(\w+)-(\d+)-/;
const MACHINE = hash('sha256', os.hostname()).slice(0, 12);
const HEARTBEAT_MS = 5000;
/** Another machine's processes cannot be seen, so a claim also lapses once its holder stops touching it. */
const LAPSES_AFTER_MS = 60_000;

function isLive(claim: string): boolean {
  const [, machine, pid] = CLAIM.exec(path.basename(claim)) ?? [];
  const touchedAt = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - touchedAt < LAPSES_AFTER_MS && (machine !== MACHINE || isRunning(Number(pid)));
}

/** Holds the folder during the work. `confirm` throws if the claim lapsed and another process took over. */
export async function withLock<Result>(
  folder: string,
  work: (confirm: () => void) => Promise<Result>,
): Promise<Result> {
  const own = `.lock-${MACHINE}-${process.pid}-${randomUUID()}`;
  const claim = path.join(folder, own);
  fs.writeFileSync(claim, '');
  const heartbeat = setInterval(() => fs.utimes(claim, new Date(), new Date(), () => {}), HEARTBEAT_MS);
  try {
    for (const other of fs.readdirSync(folder).filter((name) => name !== own && CLAIM.test(name))) {
      if (isLive(path.join(folder, other))) throw new Problem('evaluation.alreadyRunning', { folder });
      fs.rmSync(path.join(folder, other), { force: true });
    }
    return await work(() => {
      if (!fs.existsSync(claim)) throw new Problem('evaluation.lockLost', { folder });
    });
  } finally {
    clearInterval(heartbeat);
    fs.rmSync(claim, { force: true });
  }
}
