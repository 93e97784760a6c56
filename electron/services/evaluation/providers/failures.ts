// What each way for an attempt to fail means for its call and for the run.

/** Failures that would hit every call, and so stop the run. Each names a message. */
export type Stop = 'keyRefused' | 'noCredit' | 'notServed' | 'webPage' | 'redirected' | 'cannotStart';

/** `passing` and `unreachable` are worth a retry; `failed` and `refused` end the call. */
type Verdict = 'passing' | 'unreachable' | 'failed' | 'refused' | Stop;

export class Failure extends Error {
  readonly verdict: Verdict;
  /** How long the server asked us to wait before retrying. */
  readonly waitMs: number;

  constructor(verdict: Verdict, message: string, waitMs = 0) {
    super(message);
    this.verdict = verdict;
    this.waitMs = waitMs;
  }
}

const FILTERED =
  /data_?inspection_?failed|content_policy_violation|content_filter|invalid_prompt|prohibited_content/i;
/** Gemini answers a wrong key with 400. */
const WRONG_KEY = /API_KEY_INVALID|invalid_api_key/i;
const NO_CREDIT = /Arrearage/;
const NO_CONNECTION =
  /^E(CONNREFUSED|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH|ADDRNOTAVAIL)$|CONNECT_TIMEOUT|SSL|TLS|CERT|SIGNATURE|^bad port$/;

function askedWaitMs(headers: Headers | undefined, body: string): number {
  const after = headers?.get('retry-after') ?? '';
  const candidates = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    // Gemini gives the retry delay in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  return Math.max(0, candidates.find(Number.isFinite) ?? 0);
}

function verdictOn(status: number | undefined, body: string): Verdict {
  if (status && status < 400) return 'redirected';
  if (FILTERED.test(body)) return 'refused';
  if (status === 402 || NO_CREDIT.test(body)) return 'noCredit';
  if (status === 401 || status === 403 || WRONG_KEY.test(body)) return 'keyRefused';
  if (status === 404 || status === 405) return 'notServed';
  return !status || status >= 500 || [408, 409, 429].includes(status) ? 'passing' : 'failed';
}

/** An error that a server sent. One that arrives within a stream has no status. */
export function serverFailure(status: number | undefined, body: string, headers?: Headers): Failure {
  return new Failure(verdictOn(status, body), `${status ?? ''} ${body}`.trim(), askedWaitMs(headers, body));
}

/** A fetch that follows no redirect and throws every answer but success as a `Failure`. */
export async function fetchOrFail(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: 'manual' });
  if (!response.ok) throw serverFailure(response.status, await response.text(), response.headers);
  return response;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof Error)) return new Failure('passing', String(error));
  if (error.cause instanceof Error) return failureOf(error.cause);
  const { code = error.message } = error as NodeJS.ErrnoException;
  return new Failure(NO_CONNECTION.test(code) ? 'unreachable' : 'passing', error.message || code);
}
