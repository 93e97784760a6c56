import path from 'node:path';

/**
 * Two folders up, both from this file and from its bundle in dist/node.
 * The packaged app keeps its clips beside its archive, where ffmpeg can read them.
 */
export const PACKAGE_ROOT = path
  .resolve(import.meta.dirname, '..', '..')
  .replace(/app\.asar$/, 'app.asar.unpacked');
