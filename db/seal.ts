// A marker file that says a large database was sound and closed cleanly, so that opening it can skip the full check.
import fs from 'node:fs';

/** Below this, a full check or a backup is too quick to notice. */
export const LARGE_BYTES = 8 * 2 ** 20;

const BROKEN = 'broken';
const BACKDATE_MS = 4000;

const sealOf = (file: string): string => `${file}.seal`;
const readSeal = (file: string): string | null =>
  fs.existsSync(sealOf(file)) ? fs.readFileSync(sealOf(file), 'utf8') : null;

/** Null for a small file, and for one that is in use or was left by a crash. */
function fingerprintOf(file: string): string | null {
  const stats = fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  if (!stats || stats.size < LARGE_BYTES || fs.statSync(`${file}-wal`, { throwIfNoEntry: false })?.size)
    return null;
  return `1 ${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
}

export function isSealed(file: string): boolean {
  const fingerprint = fingerprintOf(file);
  return fingerprint !== null && fingerprint === readSeal(file);
}

export function removeSeal(file: string): void {
  fs.rmSync(sealOf(file), { force: true });
}

/** Writes the marker. Call it just after closing the database. */
export function seal(file: string): void {
  try {
    if (fingerprintOf(file) === null || readSeal(file) === BROKEN || isSealed(file)) return;
    // File times are coarse. Backdating makes sure that even an immediate write changes the modification time.
    const past = new Date(Date.now() - BACKDATE_MS);
    fs.utimesSync(file, past, past);
    fs.writeFileSync(sealOf(file), fingerprintOf(file) ?? '');
  } catch {
    // Without a seal, the next opening is only slower.
  }
}

/** Marks the database as damaged, so that it gets no new marker until it has passed a full check. */
export function breakSeal(file: string): void {
  try {
    fs.writeFileSync(sealOf(file), BROKEN);
  } catch {
    // Ignored, so that the caller reports the damage and not this failure.
  }
}
