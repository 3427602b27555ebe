import { signal } from "@preact/signals";
import type { Point } from "../../../geometry/vector";
import { Drag } from "../../../gestures/drag";
import type { Gesture, Pointer } from "../../../gestures/gesture";
import { stepped } from "../../../gestures/snap";
import { transformAt } from "../../../gestures/transform";
import { Turn, Twist } from "../../../gestures/turn";
import type { Editor } from "./editor";
import { gap } from "./geometry";
import { placedBody } from "./pieces";

/** All in canvas sides. A phone's canvas is about 300 px wide, so even the thinnest piece is a 44 px target. */
const GRAB_REACH = 0.075;
const TAP_SLOP = 0.02;
/** A finger may push this far past the edge before the piece comes off. */
const EDGE_GRACE = 0.07;

/** What a pointer came down on: the canvas, the turning handle, or a piece's place in the tray. */
export type Target = "canvas" | "handle" | { readonly tray: number };

interface Grip {
  readonly gesture: Gesture;
  readonly index: number;
  /** What it means if the pointer is lifted without having moved. */
  readonly onTap: (at: Point) => void;
}

/** Turns fingers, pens and mice into edits. Coordinates are the canvas's, also outside it. */
export class Pointers {
  /** Where the finger is while it leads the handle. */
  readonly handle = signal<Point | null>(null);
  /** The selected piece was tapped again, and goes where the next tap lands: a move with no drag. */
  readonly lifted = signal(false);
  private grip: Grip | null = null;

  constructor(private readonly editor: Editor) {}

  get busy(): boolean {
    return this.grip !== null;
  }

  press(pointer: Pointer, target: Target): void {
    if (this.grip) {
      this.grip.gesture.press(pointer);
      return;
    }
    this.editor.commit();
    if (target === "canvas") this.grip = this.onCanvas(pointer);
    else if (target === "handle") this.grip = this.onHandle(pointer);
    else this.grip = this.onTray(pointer, target.tray);
    this.lifted.value = false;
  }

  move(pointer: Pointer): void {
    this.grip?.gesture.move(pointer);
    if (this.grip) this.follow(this.grip);
  }

  release(id: number): void {
    const grip = this.grip;
    if (!grip?.gesture.release(id)) return;
    if (!grip.gesture.tap) this.editor.commit();
    this.cancel();
    if (grip.gesture.tap) grip.onTap(grip.gesture.pointer.at);
  }

  cancel(): void {
    this.grip = null;
    this.handle.value = null;
    this.lifted.value = false;
    this.editor.cancel();
  }

  /** The wheel or a key turns the piece in the hand, even in the middle of a drag. */
  turnTo(angle: number): void {
    if (!this.grip) return;
    this.grip.gesture.rebase({ ...this.grip.gesture.preview, angle });
    this.grip.gesture.tap = false;
    this.follow(this.grip);
  }

  /** The nearest piece within reach. */
  pieceAt(spot: Point): number | null {
    const gaps = this.editor.board.value.map((at) => (at ? gap(placedBody(at), spot) : Infinity));
    const least = Math.min(...gaps);
    return least <= GRAB_REACH ? gaps.indexOf(least) : null;
  }

  private follow({ gesture, index }: Grip): void {
    if (gesture instanceof Turn) this.handle.value = gesture.pointer.at;
    const grace = this.editor.held.value?.off ? 0 : EDGE_GRACE;
    if (gesture instanceof Drag && outside(gesture.pointer.at) > grace) {
      this.editor.previewOff(index, gesture.preview);
    } else {
      this.editor.preview(index, gesture.preview);
    }
  }

  private onCanvas(pointer: Pointer): Grip | null {
    const { editor } = this;
    const selected = editor.selected.value;
    const lifted = this.lifted.value;
    const grabbed = this.pieceAt(pointer.at);
    const index = grabbed ?? selected;
    const at = index === null ? null : editor.shown(index);
    if (index === null || !at) return null;
    editor.selected.value = index;
    if (grabbed !== null) {
      editor.held.value = { index, at, off: false };
      const onTap = () => {
        this.lifted.value = index === selected && !lifted;
      };
      return { gesture: new Drag(pointer, at, TAP_SLOP), index, onTap };
    }
    const onTap = (spot: Point) => {
      if (lifted) editor.preview(index, transformAt(spot, at.angle));
      else editor.selected.value = null;
      editor.commit();
    };
    return { gesture: new Twist(pointer, at, TAP_SLOP), index, onTap };
  }

  private onHandle(pointer: Pointer): Grip | null {
    const index = this.editor.selected.value;
    const at = index === null ? null : this.editor.shown(index);
    if (index === null || !at) return null;
    const onTap = () => {
      this.editor.preview(index, { ...at, angle: stepped(at.angle, 45) });
      this.editor.commit();
    };
    return { gesture: new Turn(pointer, at, TAP_SLOP), index, onTap };
  }

  private onTray(pointer: Pointer, index: number): Grip {
    const { editor } = this;
    const at = editor.shown(index);
    const inHand = transformAt(pointer.at, at?.angle ?? 0);
    editor.selected.value = index;
    editor.previewOff(index, inHand);
    return { gesture: new Drag(pointer, inHand, TAP_SLOP), index, onTap: () => editor.toggle(index) };
  }
}

/** How far beyond the canvas a spot lies. */
const outside = ([x, y]: Point): number => Math.max(-x, -y, x - 1, y - 1);
