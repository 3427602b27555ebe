/** Wires the page's events to an editor. The canvas, the tray and the tools share one workbench. */
import { computed, signal } from "@preact/signals";
import { createRef } from "preact";
import { type Point, scale } from "../../../geometry/vector";
import type { Pointer } from "../../../gestures/gesture";
import { stepped } from "../../../gestures/snap";
import { announce } from "../../../ui/announce";
import { playSound } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { Editor } from "./editor";
import { pieceName } from "./names";
import type { Placement } from "./pieces";
import { Pointers, type Target } from "./pointers";
import { Stepper } from "./stepper";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const TURN_KEYS: Record<string, number> = { q: -1, e: 1, r: 1 };
export const TURN_STEP = 15;
const STEPS = { coarse: { move: 0.025, turn: TURN_STEP }, fine: { move: 0.005, turn: 1 } };
/** A trackpad sends many small wheel events; this many pixels of them make a notch. */
const WHEEL_NOTCH = 40;
/** A run of wheel notches is one change, which ends after this rest. */
const WHEEL_REST_MS = 250;
const CLICK_AFTER_TAP_MS = 500;

export class Workbench {
  readonly editor: Editor;
  readonly pointers: Pointers;
  readonly canvas = createRef<HTMLDivElement>();
  readonly tray = createRef<HTMLDivElement>();
  /** Whether a mouse is over a piece. */
  readonly hovering = signal(false);
  /** Which piece is in the hand, unless it is being turned by its handle. */
  readonly carried = computed(() =>
    this.pointers.handle.value ? null : (this.editor.held.value?.index ?? null),
  );
  private readonly stepper: Stepper;
  private wheel = { pixels: 0, timer: 0 };
  private lastRelease = -Infinity;

  constructor(
    hand: readonly string[],
    canvas: readonly Placement[],
    onChange: (pieces: readonly Placement[]) => void = () => {},
  ) {
    this.editor = new Editor(hand, canvas, (pieces) => {
      playSound("drop");
      announce(this.describe());
      onChange(pieces);
    });
    this.pointers = new Pointers(this.editor);
    this.stepper = new Stepper(this.editor);
  }

  press(event: PointerEvent, target: Target): void {
    if (event.button !== 0) return;
    event.preventDefault();
    event.stopPropagation();
    // Wherever it came down, the canvas hears the rest of the gesture.
    this.canvas.current?.setPointerCapture(event.pointerId);
    this.pointers.press(this.locate(event), target);
    // So that the keys go to the piece that was clicked last.
    const index = this.editor.selected.value;
    if (index === null || event.pointerType === "touch") return;
    this.tray.current?.querySelectorAll("button")[index]?.focus({ preventScroll: true, focusVisible: false });
  }

  readonly onPointerMove = (event: PointerEvent): void => {
    const pointer = this.locate(event);
    if (this.pointers.busy) this.pointers.move(pointer);
    else this.hovering.value = this.pointers.pieceAt(pointer.at) !== null;
  };

  readonly onPointerUp = (event: PointerEvent): void => {
    this.lastRelease = event.timeStamp;
    this.pointers.release(event.pointerId);
  };

  readonly onPointerCancel = (): void => this.pointers.cancel();

  readonly onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey) return;
    const under =
      this.pointers.busy || this.editor.held.value ? null : this.pointers.pieceAt(this.locate(event).at);
    this.editor.selected.value = under ?? this.editor.selected.value;
    if (this.editor.selected.value === null) return;
    event.preventDefault();
    this.wheel.pixels += (event.deltaY || event.deltaX) * (event.deltaMode === 0 ? 1 : WHEEL_NOTCH);
    if (Math.abs(this.wheel.pixels) < WHEEL_NOTCH) return;
    this.turn(Math.sign(this.wheel.pixels) * (event.shiftKey ? STEPS.fine : STEPS.coarse).turn);
    clearTimeout(this.wheel.timer);
    this.wheel = { pixels: 0, timer: window.setTimeout(this.letGo, WHEEL_REST_MS) };
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    if (event.altKey || (command && key !== "z")) return;
    const step = event.shiftKey ? STEPS.fine : STEPS.coarse;
    const arrow = ARROWS[event.key];
    const turn = TURN_KEYS[key];
    const index = this.editor.selected.value;
    if (turn) this.turn(turn * step.turn);
    else if (key === "escape") this.pointers.cancel();
    else if (this.pointers.busy) return;
    else if (arrow) this.stepper.move(scale(arrow, step.move));
    else if (key === "z") this.editor.undo();
    else if ((key === "delete" || key === "backspace") && index !== null) this.editor.remove(index);
    else return;
    event.preventDefault();
  };

  /** Ends a run of keys or wheel notches. A piece under a finger stays there. */
  readonly letGo = (): void => {
    if (!this.pointers.busy) this.editor.commit();
  };

  /** A click from a key or a screen reader. A pointer's click only echoes a tap that has had its effect. */
  activate(event: MouseEvent, index: number): void {
    const echo = event.detail > 0 && event.timeStamp - this.lastRelease < CLICK_AFTER_TAP_MS;
    if (!echo && !this.pointers.busy) this.editor.toggle(index);
  }

  turn(degrees: number): void {
    const held = this.editor.held.value;
    if (this.pointers.busy && held) this.pointers.turnTo(stepped(held.at.angle, degrees));
    else this.stepper.turn(degrees);
  }

  private locate({ pointerId, clientX, clientY }: MouseEvent & { pointerId?: number }): Pointer {
    const { left, top, width } = this.canvas.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return { id: pointerId ?? 0, at: [(clientX - left) / width, (clientY - top) / width] };
  }

  private describe(): string {
    const at = this.editor.board.value[this.editor.selected.value ?? -1];
    return at
      ? whereabouts(at)
      : t("Pieces on the canvas: {count}", { count: this.editor.pieces.value.length });
  }
}

export function whereabouts({ piece, x, y, angle }: Placement): string {
  return t("{piece}: {x}% across, {y}% down, turned {angle}°", {
    piece: pieceName(piece),
    x: Math.round(x * 100),
    y: Math.round(y * 100),
    angle: Math.round(angle),
  });
}
