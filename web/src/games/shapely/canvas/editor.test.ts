import { describe, expect, test, vi } from "vitest";
import { Editor } from "./editor";
import { Pointers } from "./pointers";
import { Saver } from "./saver";
import { Stepper } from "./stepper";

const lay = (piece, x, y, angle = 0) => ({ piece, x, y, angle });

function bench(canvas = [], hand = ["dot", "bar", "dot"]) {
  const saved = [];
  const editor = new Editor(hand, canvas, (pieces) => saved.push(pieces));
  const pointers = new Pointers(editor);
  const stroke = (target, ...path) => {
    pointers.press({ id: 1, at: path[0] }, target);
    for (const at of path.slice(1)) pointers.move({ id: 1, at });
    pointers.release(1);
  };
  return { editor, pointers, saved, stroke };
}

describe("pointers", () => {
  test("a drag from the tray adds a piece, and is saved once", () => {
    const { saved, stroke } = bench();
    stroke({ tray: 1 }, [0.3, 1.2], [0.3, 0.9], [0.4, 0.3]);
    expect(saved).toEqual([[lay("bar", 0.4, 0.3)]]);
  });

  test("taps on the tray add both copies of a piece, and take one back", () => {
    const { editor, saved, stroke } = bench();
    for (const tray of [0, 2, 0]) stroke({ tray }, [0.3, 1.2]);
    expect(saved.map((pieces) => pieces.length)).toEqual([1, 2, 1]);
    expect(editor.board.value[0]).toBeNull();
  });

  test("a push just past the edge keeps the piece, and a drag well off puts it back", () => {
    const { saved, stroke } = bench([lay("dot", 0.5, 0.5)]);
    stroke("canvas", [0.5, 0.5], [0.5, 1.04]);
    stroke("canvas", [0.5, 0.94], [0.5, 1.2]);
    expect(saved).toEqual([[lay("dot", 0.5, expect.closeTo(0.94, 3))], []]);
  });

  test("a thin piece is grabbed from beside it, and the nearer of two wins", () => {
    const { pointers } = bench([lay("bar", 0.5, 0.5), lay("dot", 0.5, 0.65)]);
    expect([0.42, 0.54, 0.57, 0.3].map((y) => pointers.pieceAt([0.5, y]))).toEqual([1, 1, 0, null]);
  });

  test("taps alone can move a piece", () => {
    const { saved, stroke } = bench([lay("dot", 0.5, 0.5)]);
    for (const spot of [
      [0.5, 0.5],
      [0.5, 0.5],
      [0.2, 0.8],
      [0.9, 0.1],
    ])
      stroke("canvas", spot);
    expect(saved).toEqual([[lay("dot", 0.2, 0.8)]]);
  });

  test("a cancelled drag changes nothing", () => {
    const { editor, pointers, saved } = bench([lay("dot", 0.5, 0.5)]);
    pointers.press({ id: 1, at: [0.5, 0.5] }, "canvas");
    pointers.move({ id: 1, at: [0.8, 0.8] });
    pointers.cancel();
    expect([editor.shown(0), saved]).toEqual([lay("dot", 0.5, 0.5), []]);
  });
});

test("undo takes back one change at a time, and saves", () => {
  const { editor, saved } = bench([lay("bar", 0.5, 0.2)]);
  editor.toggle(0);
  editor.remove(1);
  editor.undo();
  editor.undo();
  expect([saved.length, saved.at(-1), editor.canUndo.value]).toEqual([4, [lay("bar", 0.5, 0.2)], false]);
});

test("the server's echo keeps the history, and another tab's canvas replaces it", () => {
  const { editor, saved } = bench();
  editor.toggle(0);
  editor.adopt(structuredClone(saved[0]));
  expect(editor.canUndo.value).toBe(true);
  editor.adopt([lay("bar", 0.5, 0.2)]);
  expect([editor.board.value, editor.canUndo.value]).toEqual([[null, lay("bar", 0.5, 0.2), null], false]);
});

test("steps in one direction carry a piece past another", () => {
  const { editor } = bench([lay("dot", 0.3, 0.5), lay("bar", 0.5, 0.5, 90)]);
  const stepper = new Stepper(editor);
  editor.selected.value = 0;
  for (let press = 0; press < 20; press++) {
    stepper.move([0.02, 0]);
    editor.commit();
  }
  expect(editor.shown(0)).toEqual(lay("dot", 0.7, 0.5));
});

describe("the saver", () => {
  test("skips the canvases that were overtaken while one was under way", async () => {
    const send = vi.fn(async () => true);
    const saver = new Saver(send, vi.fn());
    for (const canvas of ["first", "second", "third"]) saver.save(canvas);
    expect([saver.busy, await saver.settled(), saver.busy]).toEqual([true, true, false]);
    expect(send.mock.calls).toEqual([["first"], ["third"]]);
  });

  test("reports a refusal, and hands back to the server's canvas", async () => {
    const onIdle = vi.fn();
    const saver = new Saver(async () => false, onIdle);
    saver.save([]);
    expect([await saver.settled(), onIdle.mock.calls.length]).toEqual([false, 1]);
  });
});
