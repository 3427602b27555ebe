import { useEffect, useRef, useState } from "preact/hooks";

export interface Beat {
  /** Seconds from the start. */
  readonly at: number;
  /** A sound or an announcement. It is left out if the page arrives after the beat. */
  readonly strike?: () => void;
}

/** How late a page may be and still play a beat. */
const GRACE = 0.5;

/** Counts the beats that have passed. A new `key` starts again, `elapsed` seconds in. */
export function useBeats(key: unknown, beats: readonly Beat[], elapsed = 0): number {
  const [, redraw] = useState({});
  const run = useRef<{ key: unknown; passed: number } | null>(null);
  if (!run.current || run.current.key !== key) {
    run.current = { key, passed: beats.filter(({ at }) => at < elapsed - GRACE).length };
  }
  const current = run.current;
  useEffect(() => {
    const timers = beats.slice(current.passed).map(({ at, strike }) =>
      setTimeout(
        () => {
          current.passed += 1;
          strike?.();
          redraw({});
        },
        (at - elapsed) * 1000,
      ),
    );
    return () => timers.forEach(clearTimeout);
  }, [current]);
  return current.passed;
}
