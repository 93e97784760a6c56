import { randomUUID } from 'node:crypto';
import { MEDIA_PATH } from '../../../shared/bridge.ts';
import type { Clip } from '../../../shared/commands/items.ts';
import type { Prefix } from '../media/prefix-cache.ts';

/** The files that the window may load. It knows them by random tokens, never by path. */
export class MediaGrants {
  readonly #files = new Map<string, string>();

  grant({ file, hasAudio, frameTimes }: Prefix): Clip {
    return { url: this.grantFile(file), hasAudio, frameTimes };
  }

  /** Returns the file's address. */
  grantFile(file: string): string {
    const token = randomUUID();
    this.#files.set(token, file);
    return `${MEDIA_PATH}${token}`;
  }

  resolve(token: string): string | null {
    return this.#files.get(token) ?? null;
  }

  revoke({ url }: Clip): void {
    this.#files.delete(url.slice(MEDIA_PATH.length));
  }

  revokeAll(): void {
    this.#files.clear();
  }
}
