/** The longest wait for an idle moment. */
const LATEST_MS = 100;

/** Runs `work` after the next frame is drawn, so that it does not delay that frame. */
export function afterPaint(work: () => void, signal?: AbortSignal): void {
  requestAnimationFrame(() => requestIdleCallback(() => signal?.aborted || work(), { timeout: LATEST_MS }));
}
