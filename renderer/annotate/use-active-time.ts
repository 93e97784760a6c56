import { useEffect, useRef } from 'react';

const TICK_MS = 250;

/** Returns a function that tells how long the component has been shown with the window in front. */
export function useActiveTime(earlierMs = 0): () => number {
  const elapsed = useRef(earlierMs);
  useEffect(() => {
    const timer = setInterval(() => document.hasFocus() && (elapsed.current += TICK_MS), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return () => elapsed.current;
}
