// SQLite's log needs every reader on one computer, and a sync client may copy the database and its log apart.
import fs from 'node:fs';
import path from 'node:path';
import { message, type Message } from '../../../shared/problem.ts';

/** Linux's numbers for network file systems. Other systems have no fixed ones. */
const NETWORK_TYPES = new Set(
  Object.values({
    nfs: 0x6969,
    smb: 0x517b,
    smb2: 0xfe534d42,
    cifs: 0xff534d42,
    afs: 0x5346414f,
    kafs: 0x6b414653,
    coda: 0x73757245,
    ceph: 0x00c36400,
    lustre: 0x0bd00bd0,
    gpfs: 0x47504653,
    beegfs: 0x19830326,
    plan9: 0x01021997,
  }),
);
/** A UNC path, plain or long, or a share that a Linux file manager mounted. */
const NETWORK_PATH = /^\\\\(?![?.]\\)|^\\\\\?\\UNC\\|^\/run\/user\/\d+\/gvfs\//i;

const SYNCED_FOLDERS = {
  Dropbox: /^Dropbox( \(.+\)|-.+)?$/,
  OneDrive: /^OneDrive( - .+|-.+)?$/,
  'Google Drive': /^(Google Drive|GoogleDrive(-.+)?|My Drive|Shared drives)$/,
  'iCloud Drive': /^(Mobile Documents|iCloud ?Drive)$/,
  Box: /^Box( Sync|-Box)$/,
  Nextcloud: /^Nextcloud$/,
  ownCloud: /^ownCloud$/,
  Nutstore: /^Nutstore( Files)?$/,
};

/** `realPath` has its links resolved, which on Windows also turns a mapped drive into a UNC path. */
export function warningForPlace(realPath: string, linuxFileSystem: number | null): Message | null {
  if (NETWORK_PATH.test(realPath) || (linuxFileSystem !== null && NETWORK_TYPES.has(linuxFileSystem)))
    return message('location.network');
  const parts = realPath.split(/[\\/]/);
  const [service] =
    Object.entries(SYNCED_FOLDERS).find(([, name]) => parts.some((part) => name.test(part))) ?? [];
  return service ? message('location.synced', { service }) : null;
}

export function locationWarning(folder: string): Message | null {
  try {
    const realPath = fs.realpathSync.native(folder);
    return warningForPlace(realPath, process.platform === 'linux' ? fs.statfsSync(realPath).type : null);
  } catch {
    // Some virtual drives answer neither question, which is no reason to refuse the project.
    return warningForPlace(folder, null);
  }
}

/** With "Desktop & Documents Folders" on, macOS syncs Documents under its usual path, and lists it here too. */
const ICLOUD_DOCUMENTS = 'Library/Mobile Documents/com~apple~CloudDocs/Documents';

/** Where new projects and opened packs go: under Documents, unless that is unknown, synced or on a network. */
export function defaultProjectFolders(
  documents: string | null,
  home: string,
): { projects: string; formerProjects?: string } {
  const atHome = path.join(home, 'Turnpoint');
  if (!documents) return { projects: atHome };
  const inDocuments = path.join(documents, 'Turnpoint');
  const isUnsafe = locationWarning(documents) !== null || fs.existsSync(path.join(home, ICLOUD_DOCUMENTS));
  return isUnsafe ? { projects: atHome, formerProjects: inDocuments } : { projects: inDocuments };
}
