import { expect, test } from "vitest";
import { glideTo, poseAt } from "./glide";
import { poseOf } from "./pose";

const noseAt = (x) => poseOf({ nose: [x, 100] });
const shownX = (glide, nowMs) => poseAt(glide, nowMs).joints[0][0];

test.each([50, 100])("frames %i ms apart are shown as even motion", (gapMs) => {
  let glide = null;
  const shown = [];
  for (let nowMs = 0; nowMs < 2000; nowMs += 10) {
    if (nowMs % gapMs === 0) glide = glideTo(glide, noseAt(nowMs / 5), nowMs);
    if (nowMs >= 1000) shown.push(shownX(glide, nowMs));
  }
  for (const [index, x] of shown.slice(1).entries()) expect(x - shown[index]).toBeCloseTo(2, 0);
});

test("two frames a second, thinned for an audience, are shown as motion that never stops", () => {
  let glide = null;
  const shown = [];
  for (let nowMs = 0; nowMs < 4000; nowMs += 10) {
    if (nowMs % 500 === 0) glide = glideTo(glide, noseAt(nowMs / 5), nowMs, true);
    if (nowMs >= 1500) shown.push(shownX(glide, nowMs));
  }
  for (const [index, x] of shown.slice(1).entries()) expect(x - shown[index]).toBeCloseTo(2, 0);
});

test("the last frame is reached exactly", () => {
  const last = noseAt(900);
  expect(poseAt(glideTo(glideTo(null, noseAt(0), 0), last, 60), 400)).toBe(last);
});

test("a joint that comes into view appears in its place, and one that leaves is gone", () => {
  const next = poseOf({ left_shoulder: [400, 300] });
  expect(poseAt(glideTo(glideTo(null, noseAt(0), 0), next, 60), 70).joints).toEqual(next.joints);
});
