// Packs and returns are ZIP files: a manifest that names its format and every other entry, and those entries.
import { createReadStream, createWriteStream, openAsBlob } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { Readable, Writable } from 'node:stream';
import {
  BlobReader,
  configure,
  TextReader,
  TextWriter,
  ZipReader,
  ZipWriter,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { z } from 'zod';
import type { Job } from '../../../shared/job.ts';
import { Problem } from '../../../shared/problem.ts';
import { writeWhole } from '../files/whole-file.ts';

configure({ useWebWorkers: false });

const MANIFEST = 'manifest.json';
const MAX_GROWTH_MB = 128;
const MAX_COMPRESSED_LENGTH = 2 ** 25;
/** Plain names only, so that no entry can leave the folder on any system. */
const SAFE_NAME = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

const envelopeSchema = z.object({
  format: z.string(),
  version: z.int(),
  files: z.array(z.string()),
  contents: z.unknown(),
});

export interface ArchiveKind {
  format: string;
  version: number;
}

export interface Archive extends ArchiveKind {
  manifest: unknown;
  files: { name: string; path: string }[];
}

/** The file appears whole or not at all. */
export async function writeArchive(
  file: string,
  { format, version, manifest, files }: Archive,
  job: Job,
): Promise<void> {
  const { signal } = job;
  await writeWhole(file, async (partial) => {
    const output = createWriteStream(partial, { flush: true });
    try {
      const zip = new ZipWriter(Writable.toWeb(output), { signal });
      const envelope = { format, version, files: files.map(({ name }) => name), contents: manifest };
      const text = JSON.stringify(envelope);
      // Compressed, a very long manifest could unpack to more than a reader allows.
      await zip.add(MANIFEST, new TextReader(text), text.length > MAX_COMPRESSED_LENGTH ? { level: 0 } : {});
      for (const [index, entry] of files.entries()) {
        // Video does not compress.
        await zip.add(entry.name, Readable.toWeb(createReadStream(entry.path)) as ReadableStream, {
          level: 0,
        });
        job.report({ step: 'writing', done: index + 1, total: files.length });
      }
      await zip.close();
    } finally {
      output.destroy();
    }
  });
}

export interface Unpacked {
  version: number;
  contents: unknown;
}

async function entriesOf(file: string): Promise<FileEntry[]> {
  const blob = await openAsBlob(file);
  const entries = await new ZipReader(new BlobReader(blob), { checkSignature: true }).getEntries();
  const escaping = entries.find(({ filename }) => !SAFE_NAME.test(filename.replace(/\/$/, '')));
  if (escaping) throw new Problem('archive.unsafePath', { file, name: escaping.filename });
  const files = entries.filter((entry): entry is FileEntry => !entry.directory);
  const unpacked = files.reduce((total, entry) => total + entry.uncompressedSize, 0);
  // A pack of format 1 has every frame's time in its manifest, which grows with its videos.
  if (unpacked > 2 * blob.size + MAX_GROWTH_MB * 2 ** 20)
    throw new Problem('archive.tooLarge', { file, limit: MAX_GROWTH_MB });
  return files;
}

async function unpack(file: string, kind: ArchiveKind, folder: string | null, job: Job): Promise<Unpacked> {
  const entries = await entriesOf(file);
  const others = entries.filter(({ filename }) => filename !== MANIFEST);
  const text = await entries.find(({ filename }) => filename === MANIFEST)?.getData(new TextWriter());
  const { format, version, files, contents } = envelopeSchema.parse(JSON.parse(text ?? ''));
  if (format !== kind.format)
    throw new Problem('archive.otherFormat', { file, found: format, wanted: kind.format });
  if (version > kind.version) throw new Problem('archive.newer', { file });
  if (
    files.toSorted().join() !==
    others
      .map(({ filename }) => filename)
      .sort()
      .join()
  )
    throw new Problem('archive.damaged', { file });
  if (folder === null) return { version, contents };

  for (const [index, entry] of others.entries()) {
    const target = path.join(folder, entry.filename);
    await fs.mkdir(path.dirname(target), { recursive: true });
    await entry.getData(Writable.toWeb(createWriteStream(target, { flags: 'wx', flush: true })), {
      signal: job.signal,
    });
    job.report({ step: 'writing', done: index + 1, total: others.length });
  }
  return { version, contents };
}

/** Returns the manifest, having unpacked the files if given a folder. After a refusal, discard that folder. */
export async function readArchive(
  file: string,
  kind: ArchiveKind,
  folder: string | null,
  job: Job,
): Promise<Unpacked> {
  await fs.access(file);
  try {
    return await unpack(file, kind, folder, job);
  } catch (error) {
    job.signal.throwIfAborted();
    const { syscall, filename } = error as { syscall?: string; filename?: string };
    if (error instanceof Problem || syscall) throw error;
    // The library refuses the plainest escapes before we see them.
    if (/unsafe/i.test(String(error)))
      throw new Problem('archive.unsafePath', { file, name: filename ?? '' });
    throw new Problem('archive.damaged', { file });
  }
}
