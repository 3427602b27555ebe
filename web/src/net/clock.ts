// The timer on show. It counts from the moment the server's duration arrived, so a wrong phone clock is harmless.
import { signal } from "@preact/signals";
import type { Clock } from "./protocol";

/** The last reading, and when it came. Changes only when the timer does. */
export const clock = signal({ left: null, total: null, running: false, arrived: 0 } as Clock & {
  arrived: number;
});

export function setClock(reading: Clock): void {
  clock.value = { ...reading, arrived: performance.now() };
}

/** Null when nothing is being timed. */
export function secondsLeft(): number | null {
  const { left, running, arrived } = clock.value;
  if (left === null) return null;
  return Math.max(0, running ? left - (performance.now() - arrived) / 1000 : left);
}
