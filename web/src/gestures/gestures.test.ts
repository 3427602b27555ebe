import { describe, expect, test } from "vitest";
import { Drag } from "./drag";
import { snapped, stepped } from "./snap";
import { Turn, Twist } from "./turn";

const finger = (id, x, y) => ({ id, at: [x, y] });
const near = (x, y, angle) => ({ x: expect.closeTo(x), y: expect.closeTo(y), angle: expect.closeTo(angle) });
const lying = { x: 10, y: 10, angle: 0 };

describe("a drag", () => {
  test("follows from the first move, and stops being a tap beyond the slop", () => {
    const drag = new Drag(finger(1, 12, 10), lying, 3);
    drag.move(finger(1, 13, 10));
    expect([drag.preview, drag.tap]).toEqual([near(11, 10, 0), true]);
    drag.move(finger(1, 22, 30));
    drag.move(finger(1, 12, 10));
    expect([drag.preview, drag.tap]).toEqual([near(10, 10, 0), false]);
  });

  test("turns around the grabbed spot with a second finger, and goes on without it", () => {
    const drag = new Drag(finger(1, 12, 10), lying, 3);
    drag.press(finger(2, 22, 10));
    drag.move(finger(2, 12, 20));
    expect(drag.preview).toEqual(near(12, 8, 90));
    expect(drag.release(2)).toBe(false);
    drag.move(finger(1, 17, 10));
    expect(drag.preview).toEqual(near(17, 8, 90));
    expect(drag.release(1)).toBe(true);
  });

  test("does not snap merely because a second finger has landed", () => {
    const drag = new Drag(finger(1, 10, 10), { ...lying, angle: 3 }, 3);
    drag.press(finger(2, 22, 10));
    expect(drag.preview.angle).toBe(3);
  });

  test("ignores a third finger", () => {
    const drag = new Drag(finger(1, 10, 10), lying, 3);
    drag.press(finger(2, 20, 10));
    drag.press(finger(3, 0, 0));
    drag.move(finger(3, 50, 70));
    expect([drag.preview, drag.release(3)]).toEqual([near(10, 10, 0), false]);
  });
});

test("a handle turns the thing in place", () => {
  const turn = new Turn(finger(1, 10, 0), lying, 3);
  turn.move(finger(1, 0, 10.5));
  expect(turn.preview).toEqual(near(10, 10, 270));
});

test("a twist needs two fingers and never moves the thing", () => {
  const twist = new Twist(finger(1, 50, 50), lying, 3);
  twist.move(finger(1, 40, 40));
  expect(twist.preview).toEqual(lying);
  twist.press(finger(2, 50, 40));
  twist.move(finger(2, 50, 50));
  expect(twist.preview).toEqual(near(10, 10, 45));
});

test.each([
  [4, 0],
  [-4, 0],
  [8, 8],
  [16.5, 15],
  [94, 90],
  [-22, 338],
])("%d° snaps to %d°", (angle, result) => expect(snapped(angle)).toBe(result));

test.each([
  [0, 15, 15],
  [0, -15, 345],
  [8, 15, 15],
  [8, -15, 0],
  [345, 15, 0],
])("from %d°, a step of %d° leads to %d°", (angle, step, result) =>
  expect(stepped(angle, step)).toBe(result),
);
