import { clamp, type Point } from "../../../geometry/vector";
import { stepped } from "../../../gestures/snap";
import type { Transform } from "../../../gestures/transform";
import type { Editor } from "./editor";

/** Moves and turns the selected piece by steps, for keys, the wheel and buttons. The caller commits. */
export class Stepper {
  /**
   * Where the steps so far would have led with nothing in the way. Going on from there lets a piece pass
   * an obstacle, and lets one that a turn has nudged aside come back.
   */
  private run: { readonly kind: string; readonly wish: Transform; readonly rest: Transform | null } | null =
    null;

  constructor(private readonly editor: Editor) {}

  move([x, y]: Point): void {
    this.step(`${x} ${y}`, (from) => ({ ...from, x: clamp(from.x + x, 0, 1), y: clamp(from.y + y, 0, 1) }));
  }

  turn(degrees: number): void {
    this.step("turn", (from) => ({ ...from, angle: stepped(from.angle, degrees) }));
  }

  private step(kind: string, advance: (from: Transform) => Transform): void {
    const index = this.editor.selected.value;
    const at = index === null ? null : this.editor.shown(index);
    if (index === null || !at) return;
    const wish = advance(this.run?.kind === kind && this.run.rest === at ? this.run.wish : at);
    this.editor.preview(index, wish);
    this.run = { kind, wish, rest: this.editor.shown(index) };
  }
}
