import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { poseStream } from "./poseStream";

const frame = (x) => ({ joints: [[x, 0]], faded: [] });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a second of dragging sends twenty frames, and then the last position", () => {
  const send = vi.fn();
  const stream = poseStream(send, () => frame(1));
  for (let x = 0; x < 100; x++) {
    if (x) vi.advanceTimersByTime(10);
    stream.push(frame(x));
  }
  expect(send).toHaveBeenCalledTimes(20);
  vi.advanceTimersByTime(50);
  expect(send).toHaveBeenLastCalledWith(frame(99));
});

test("a still pose is repeated each second until the stream stops", () => {
  const send = vi.fn();
  const stream = poseStream(send, () => frame(1));
  stream.push(frame(1));
  vi.advanceTimersByTime(3000);
  stream.stop();
  vi.advanceTimersByTime(3000);
  expect(send.mock.calls).toEqual(Array(4).fill([frame(1)]));
});
