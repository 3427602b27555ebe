import { describe, expect, test } from "vitest";
import { distance } from "../../geometry/vector";
import { JOINTS } from "../pose";
import { placesOf, pull, STANDING } from "../puppet/kinematics";
import { problemWith, reframe, UNFRAMED } from "./framing";
import { follow, onStage } from "./placement";
import { sight } from "./sighting";

const ASPECT = 4 / 3;
const FRAME = 0.05;
const ARMS_UP = pull(STANDING, { left_wrist: [430, 0], right_wrist: [570, 0] });

/** A body in the picture, as the puppet at a size with its hips at a place, less what is out of view. */
function person({ body = STANDING, size = 0.9, at = [0.66, 0.55] } = {}) {
  const places = placesOf(body);
  const inPicture = JOINTS.map((joint) => [
    joint,
    [0, 1].map((axis) => at[axis] + ((places[joint][axis] - places.hips[axis]) * size) / 1000),
  ]);
  return Object.fromEntries(inPicture.filter(([, [x, y]]) => x > 0 && x < ASPECT && y > 0 && y < 1));
}
const seated = (body = STANDING) => person({ body, size: 2, at: [0.66, 1.05] });
const scene = (skeleton, brightness = 0.5) => ({ skeleton, aspect: ASPECT, brightness });

describe("sighting", () => {
  const [NOSE, LEFT_SHOULDER, LEFT_ELBOW, LEFT_WRIST] = [0, 11, 13, 15];
  const landmarks = (given) =>
    Array.from({ length: 33 }, (_, number) => ({ x: 0.5, y: 0.5, visibility: 1, ...given[number] }));

  test("is a mirror, in the picture's true proportions", () => {
    expect(sight(landmarks({ [LEFT_SHOULDER]: { x: 0.75 } }), 2, {}, FRAME).left_shoulder).toEqual([
      0.5, 0.5,
    ]);
  });

  test.each([
    ["hidden", { visibility: 0.1 }],
    ["beyond the edge", { y: 1.2 }],
  ])("leaves out an elbow that is %s, and the hand with it", (_, elbow) => {
    const missing = JOINTS.filter((joint) => !sight(landmarks({ [LEFT_ELBOW]: elbow }), 1, {}, FRAME)[joint]);
    expect(missing).toEqual(["left_elbow", "left_wrist"]);
  });

  test("does not let a doubtful joint blink", () => {
    const doubtful = landmarks({ [LEFT_WRIST]: { visibility: 0.5 } });
    expect(sight(doubtful, 1, {}, FRAME).left_wrist).toBeUndefined();
    expect(sight(doubtful, 1, sight(landmarks({}), 1, {}, FRAME), FRAME).left_wrist).toBeDefined();
  });

  test("damps jitter to a third, and follows a real move at once", () => {
    const next = (before, y) => sight(landmarks({ [NOSE]: { y } }), 1, before, FRAME);
    let skeleton = next({}, 0.5);
    for (let frame = 0; frame < 40; frame++) {
      skeleton = next(skeleton, frame % 2 ? 0.504 : 0.496);
      expect(Math.abs(skeleton.nose[1] - 0.5)).toBeLessThan(0.004 / 3);
    }
    expect(next(skeleton, 0.6).nose[1]).toBeCloseTo(0.6, 2);
  });
});

describe("framing", () => {
  test.each([
    ["somebody standing", null, scene(person())],
    ["somebody seated", null, scene(seated())],
    ["somebody in a dim room", null, scene(person(), 0.1)],
    ["an empty room", "nobody", scene({})],
    ["a dim room with nobody found", "too_dark", scene({}, 0.1)],
    ["no room for the elbows", "too_close", scene(person({ size: 4, at: [0.66, 1.7] }))],
    ["a head out of view", "too_close", scene(person({ size: 1.6, at: [0.66, 0.45] }))],
    ["only a face", "too_close", scene({ nose: [0.6, 0.5] })],
    ["somebody at the edge", "off_centre", scene(person({ at: [0.08, 0.55] }))],
  ])("%s: %s", (_, problem, seen) => {
    expect(problemWith(seen)).toBe(problem);
  });

  const watched = (frames, sceneAt, framing = UNFRAMED) =>
    Array.from({ length: frames }).reduce((now, _, frame) => reframe(now, sceneAt(frame), FRAME), framing);

  test("ends by itself once the presenter has been still for two seconds", () => {
    expect(watched(30, () => scene(seated())).steadiness).toBeLessThan(1);
    expect(watched(55, () => scene(seated())).steadiness).toBe(1);
  });

  test("waits for somebody who is still walking backwards", () => {
    const walking = (frame) => scene(person({ size: 2.4 / (1 + frame / 40), at: [0.66, 0.95] }));
    expect(watched(70, walking)).toMatchObject({
      problem: null,
      steadiness: expect.toSatisfy((share) => share < 0.7),
    });
  });

  test("overlooks a lost frame, and not a presenter who has gone", () => {
    const framed = watched(60, (frame) => scene(frame === 30 ? {} : person()));
    expect(framed.steadiness).toBe(1);
    expect(watched(12, () => scene({}), framed)).toMatchObject({ problem: "nobody", steadiness: 0 });
  });
});

describe("placement", () => {
  const settled = (skeleton, shot = null) =>
    Array.from({ length: 200 }).reduce((now) => follow(now, skeleton, FRAME), shot);

  test.each([
    ["standing", (body) => person({ body })],
    ["seated", seated],
  ])("keeps the trunk still while somebody %s raises their arms", (_, presenter) => {
    const [resting, raised] = [presenter(STANDING), presenter(ARMS_UP)];
    const shot = settled(resting);
    const [before, then] = [onStage(resting, shot), onStage(raised, settled(raised, shot))];
    for (const joint of ["nose", "left_shoulder"])
      expect(distance(before[joint], then[joint])).toBeLessThan(1);
  });

  test("fills the stage alike from near and far, wherever the presenter has walked", () => {
    const far = person({ size: 0.4, at: [0.3, 0.4] });
    const placed = onStage(far, settled(far, settled(person())));
    const near = onStage(person(), settled(person()));
    for (const joint of JOINTS) expect(distance(placed[joint], near[joint])).toBeLessThan(12);
    expect(near.left_ankle[1] - near.nose[1]).toBeGreaterThan(600);
  });

  test("keeps a sudden move on the stage and in proportion", () => {
    const leapt = person({ body: ARMS_UP, at: [1.1, 0.55] });
    const placed = onStage(leapt, settled(person({ size: 0.4 })));
    for (const value of Object.values(placed).flat()) expect(Math.abs(value - 500)).toBeLessThan(460);
    const legToArm = (at) => distance(at.left_hip, at.left_ankle) / distance(at.left_shoulder, at.left_wrist);
    expect(legToArm(placed)).toBeCloseTo(legToArm(leapt));
  });
});
