import { expect, test } from "vitest";
import { add, distance } from "../../geometry/vector";
import { AT_REST, drag, letGo, lift, nudge, press } from "./gesture";
import { placesOf } from "./kinematics";

const standing = placesOf(AT_REST.body);
const at = (posing) => placesOf(posing.body);

test("a finger that lands beside a hand takes it, and the hand does not jump", () => {
  const beside = add(standing.left_wrist, [-90, 60]);
  const posing = drag(press(AT_REST, 1, beside, 0), 1, add(beside, [0, -200]));
  expect(distance(at(posing).left_wrist, add(standing.left_wrist, [0, -200]))).toBeCloseTo(0);
});

test("a finger far from the puppet does nothing", () => {
  expect(lift(drag(press(AT_REST, 1, [30, 30], 0), 1, [500, 500]), 1, 10)).toBe(AT_REST);
});

test("two fingers move two hands, and one goes on after the other lifts", () => {
  let posing = press(press(AT_REST, 1, standing.left_wrist, 0), 2, standing.right_wrist, 0);
  posing = drag(drag(posing, 1, [300, 200]), 2, [700, 200]);
  posing = drag(lift(posing, 1, 100), 2, [720, 400]);
  expect(distance(at(posing).left_wrist, [300, 200])).toBeCloseTo(0);
  expect(distance(at(posing).right_wrist, [720, 400])).toBeCloseTo(0);
  expect(posing.faded).toEqual([]);
});

test("a second finger on a held hand takes the elbow", () => {
  const posing = press(press(AT_REST, 1, standing.left_wrist, 0), 2, standing.left_wrist, 0);
  expect(posing.grips.map((grip) => grip.handle)).toEqual(["left_wrist", "left_elbow"]);
});

test("a resting finger pins its hand while the hips move", () => {
  const held = press(press(AT_REST, 1, standing.left_wrist, 0), 2, standing.hips, 0);
  expect(distance(at(drag(held, 2, [480, 700])).left_wrist, standing.left_wrist)).toBeCloseTo(0);
});

test("hips that are dragged away and back leave the feet where they stood", () => {
  const posing = drag(drag(press(AT_REST, 1, standing.hips, 0), 1, [900, 300]), 1, standing.hips);
  expect(distance(at(posing).left_ankle, standing.left_ankle)).toBeCloseTo(0);
});

test("a tap fades a limb without moving it, and another brings it back", () => {
  const tap = (posing) =>
    lift(drag(press(posing, 1, standing.right_knee, 0), 1, add(standing.right_knee, [5, 5])), 1, 120);
  expect(tap(AT_REST)).toMatchObject({ faded: ["right_leg"], body: AT_REST.body });
  expect(tap(tap(AT_REST)).faded).toEqual([]);
});

test("a long hold or a cancelled touch is no tap", () => {
  const held = press(AT_REST, 1, standing.nose, 0);
  expect(lift(held, 1, 900)).toEqual(AT_REST);
  expect(letGo(held, 1)).toEqual(AT_REST);
});

test("arrow keys raise an arm step by step", () => {
  let posing = AT_REST;
  for (let key = 0; key < 14; key++) posing = nudge(posing, "right_wrist", [0, -40]);
  expect(at(posing).right_wrist[1]).toBeLessThan(standing.nose[1] - 80);
});
