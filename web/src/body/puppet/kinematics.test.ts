import bones from "@package/sdk/body.json";
import { describe, expect, test } from "vitest";
import { distance, mix, QUARTER_TURN } from "../../geometry/vector";
import { HANDLES } from "./gesture";
import { bodyAt, placesOf, pull, STANDING, turn } from "./kinematics";

const standing = placesOf(STANDING);
const pulled = (targets, body = STANDING) => placesOf(pull(body, targets));

test("a body is read back from the places of its joints, if all are there", () => {
  const posed = pulled({ left_wrist: [300, 220], right_knee: [700, 600], nose: [600, 200] });
  for (const [joint, place] of Object.entries(placesOf(bodyAt(posed))))
    expect(distance(place, posed[joint])).toBeCloseTo(0);
  expect(bodyAt({ ...posed, left_knee: undefined })).toBeNull();
});

describe("a hand", () => {
  test("goes to a target within reach", () => {
    expect(distance(pulled({ left_wrist: [300, 220] }).left_wrist, [300, 220])).toBeCloseTo(0);
  });

  test("points a straight arm at a target out of reach, and moves nothing else", () => {
    const [x, y] = standing.left_shoulder;
    const places = pulled({ left_wrist: [70, y] });
    expect(distance(places.left_wrist, [x - bones.upperArm - bones.forearm, y])).toBeCloseTo(0);
    expect({ ...places, left_elbow: 0, left_wrist: 0 }).toEqual({
      ...standing,
      left_elbow: 0,
      left_wrist: 0,
    });
  });

  test.each([
    ["on the hips", 540],
    ["over the head", 140],
  ])("%s has its elbow outwards", (_, y) => {
    const places = pulled({ left_wrist: [450, y], right_wrist: [550, y] });
    expect(places.left_elbow[0]).toBeLessThan(places.left_shoulder[0] - 40);
    expect(places.right_elbow[0]).toBeGreaterThan(places.right_shoulder[0] + 40);
  });

  test("keeps the bend that the player gave its elbow", () => {
    const elbowDown = pull(STANDING, { left_wrist: [260, 350] });
    expect(placesOf(elbowDown).left_elbow[1]).toBeGreaterThan(400);
    const elbowUp = pull(elbowDown, { left_elbow: [350, 240] });
    expect(pulled({ left_wrist: [250, 350] }, elbowUp).left_elbow[1]).toBeLessThan(300);
  });
});

test("lowered hips make a squat: the feet stay and the knees go out", () => {
  const places = pulled({ hips: [500, 720] });
  expect(distance(places.left_ankle, standing.left_ankle)).toBeCloseTo(0);
  expect(places.left_knee[0]).toBeLessThan(350);
  expect(places.right_knee[0]).toBeGreaterThan(650);
});

test("the head bows the trunk and carries the arms along", () => {
  const places = pulled({ nose: [900, standing.hips[1]] });
  expect(places.nose[1]).toBeCloseTo(places.hips[1]);
  expect(distance(places.left_wrist, places.nose)).toBeCloseTo(distance(standing.left_wrist, standing.nose));
  expect(places.left_ankle[1]).toBeGreaterThan(850);
});

test("a quarter turn lays the puppet down", () => {
  const places = placesOf(turn(STANDING, QUARTER_TURN));
  expect(mix(places.left_ankle, places.right_ankle, 0.5)[1]).toBeCloseTo(places.nose[1]);
  expect(places.nose[0]).toBeGreaterThan(places.left_ankle[0] + 600);
});

test("no pull or turn stretches a bone or takes a joint off the stage", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  let body = STANDING;
  for (let move = 0; move < 500; move++) {
    const held = HANDLES.filter(() => random() < 0.25);
    const targets = held.map(({ handle }) => [handle, [random() * 1400 - 200, random() * 1400 - 200]]);
    body = move % 9 ? pull(body, Object.fromEntries(targets)) : turn(body, random() * 7);
    const at = placesOf(body);
    expect(distance(at.left_shoulder, at.left_elbow)).toBeCloseTo(bones.upperArm);
    expect(distance(at.right_elbow, at.right_wrist)).toBeCloseTo(bones.forearm);
    expect(distance(at.right_hip, at.right_knee)).toBeCloseTo(bones.thigh);
    expect(distance(at.left_knee, at.left_ankle)).toBeCloseTo(bones.shin);
    const coordinates = Object.values(at).flat();
    expect(Math.min(...coordinates)).toBeGreaterThan(40);
    expect(Math.max(...coordinates)).toBeLessThan(960);
  }
});

test("a hand on its own shoulder folds the arm", () => {
  const places = pulled({ left_wrist: standing.left_shoulder });
  expect(distance(places.left_wrist, places.left_shoulder)).toBeLessThan(10);
});
