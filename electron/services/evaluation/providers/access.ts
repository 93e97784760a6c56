// A server's address and API key.
import { Problem } from '../../../../shared/problem.ts';
import type { KeySource } from './provider.ts';

export interface KeyRequest {
  model: string;
  apiKeyEnv?: string | null;
  keyName?: string | null;
}

/** No provider has an address of its own: nothing is sent anywhere that the user did not name. */
export function addressOf({ baseUrl, model }: { baseUrl?: string; model: string }, example: string): string {
  if (!baseUrl) throw new Problem('providers.noAddress', { example });
  const url = URL.parse(baseUrl);
  // The address is stored with the run, so it may not carry a secret.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
    throw new Problem('providers.badAddress', { model });
  return baseUrl.replace(/\/+$/, '');
}

/** Whether it looks like a name. Anything else may be a key that was pasted by mistake, and must never be shown. */
function isPlainName(name: string): boolean {
  const words = name.split(/[ ._-]/);
  return name.length <= 32 && words[0] !== 'sk' && words.every((word) => /^\p{L}{0,12}\d{0,2}$/u.test(word));
}

async function findKey(
  { apiKeyEnv: variable, keyName, model }: KeyRequest,
  keys?: KeySource,
): Promise<string | null> {
  if (variable) {
    if (!/^[A-Za-z_]\w*$/.test(variable)) throw new Problem('providers.badKeyVariable', { model });
    const key = process.env[variable]?.trim();
    if (key) return key;
    throw isPlainName(variable) && variable === variable.toUpperCase()
      ? new Problem('providers.keyNotSet', { variable })
      : new Problem('providers.oddKeyVariable', { model });
  }
  if (!keyName) return null;
  const key = await keys?.(keyName);
  if (key) return key;
  throw isPlainName(keyName)
    ? new Problem('providers.keyNotStored', { name: keyName })
    : new Problem('providers.oddKeyName', { model });
}

/** The key that the request names, or null if it names none. */
export async function keyOf(request: KeyRequest, keys?: KeySource): Promise<string | null> {
  const key = await findKey(request, keys);
  if (key && !/^[ -~]+$/.test(key)) throw new Problem('providers.badKey', { model: request.model });
  return key;
}
