import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { trickle } from "./trickle";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a flood comes out slowly, takes turns, and soon ends", () => {
  const passed = [];
  const offer = trickle(
    (thing) => passed.push(thing),
    () => 1000,
  );
  for (let tick = 0; tick < 19; tick++) {
    for (const thing of "abc") offer(thing);
    vi.advanceTimersByTime(250);
  }
  expect(passed.join("")).toBe("abcab");
  vi.runAllTimers();
  expect(passed.join("")).toBe("abcabcab");
});

test("after a quiet spell the next goes at once", () => {
  const passed = [];
  const offer = trickle(
    (thing) => passed.push(thing),
    () => 1000,
  );
  offer("a");
  vi.advanceTimersByTime(1000);
  offer("a");
  expect(passed).toEqual(["a", "a"]);
});
