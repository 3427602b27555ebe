import { batch, computed, signal } from "@preact/signals";
import type { Transform } from "../../../gestures/transform";
import type { Placement } from "./pieces";
import { settle } from "./settle";

/** Where each piece of the hand lies, or null while it is in the tray. A hand can hold a piece twice. */
export type Board = readonly (Placement | null)[];

/** A piece in the middle of a gesture. */
export interface Held {
  readonly index: number;
  readonly at: Placement;
  /** It floats off the canvas, and goes back to the tray if let go. */
  readonly off: boolean;
}

const CENTRE: Transform = { x: 0.5, y: 0.5, angle: 0 };

/** One player's canvas. It is always legal: a change is previewed, then committed or cancelled. */
export class Editor {
  readonly board = signal<Board>([]);
  readonly held = signal<Held | null>(null);
  readonly selected = signal<number | null>(null);
  private readonly past = signal<readonly Board[]>([]);
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly pieces = computed(() => placed(this.board.value));

  constructor(
    readonly hand: readonly string[],
    canvas: readonly Placement[],
    private readonly onChange: (pieces: readonly Placement[]) => void,
  ) {
    this.board.value = boardOf(hand, canvas);
  }

  /** Every board that Undo can bring back, and then the present one. */
  get history(): readonly Board[] {
    return [...this.past.value, this.board.value];
  }

  restore(history: readonly Board[]): void {
    this.show(history.at(-1) ?? this.board.value, history.slice(0, -1));
  }

  /** The canvas if the piece in the hand were put down where it is. One that floats off stays where it lay. */
  get previewed(): readonly Placement[] {
    const held = this.held.value;
    return held && !held.off ? placed(withPiece(this.board.value, held.index, held.at)) : this.pieces.value;
  }

  /** Where a piece is to be drawn, counting the preview. */
  shown(index: number): Placement | null {
    const held = this.held.value;
    return held?.index === index ? held.at : (this.board.value[index] ?? null);
  }

  /** Shows the piece as near to the transform as the edge and the other pieces allow. */
  preview(index: number, transform: Transform): void {
    const from = this.held.value?.off ? null : this.shown(index);
    const others = placed(withPiece(this.board.value, index, null));
    const at = settle(this.placement(index, transform), others, from ?? undefined);
    if (at) this.held.value = { index, at, off: false };
  }

  previewOff(index: number, transform: Transform): void {
    this.held.value = { index, at: this.placement(index, transform), off: true };
  }

  commit(): void {
    const held = this.held.value;
    if (held) this.put(held.index, held.off ? null : held.at);
  }

  cancel(): void {
    this.show(this.board.value, this.past.value);
  }

  /** Lays a piece from the tray as near to the middle as there is room, or takes it back. */
  toggle(index: number): void {
    this.commit();
    if (this.board.value[index]) this.remove(index);
    else this.preview(index, CENTRE);
    this.commit();
  }

  remove(index: number): void {
    this.commit();
    this.put(index, null);
  }

  undo(): void {
    this.commit();
    const before = this.past.value.at(-1);
    if (!before) return;
    this.show(before, this.past.value.slice(0, -1));
    this.onChange(this.pieces.value);
  }

  /** Takes the server's word for how the canvas looks. */
  adopt(canvas: readonly Placement[]): void {
    if (fingerprint(canvas) !== fingerprint(this.pieces.value)) this.show(boardOf(this.hand, canvas), []);
  }

  private put(index: number, at: Placement | null): void {
    const before = this.board.value;
    const after = withPiece(before, index, at);
    const changed = fingerprint(placed(after)) !== fingerprint(placed(before));
    this.show(after, changed ? [...this.past.value, before] : this.past.value);
    if (at) this.selected.value = index;
    if (changed) this.onChange(this.pieces.value);
  }

  private show(board: Board, past: readonly Board[]): void {
    batch(() => {
      this.held.value = null;
      this.board.value = board;
      this.past.value = past;
      if (!board[this.selected.value ?? -1]) this.selected.value = null;
    });
  }

  private placement(index: number, { x, y, angle }: Transform): Placement {
    return { piece: this.hand[index] ?? "", x, y, angle };
  }
}

/** Equal for two canvases that look the same. */
export function fingerprint(canvas: readonly Placement[]): string {
  return canvas
    .map(({ piece, x, y, angle }) => `${piece} ${x} ${y} ${angle}`)
    .sort()
    .join();
}

const withPiece = (board: Board, index: number, at: Placement | null): Board =>
  board.map((placement, place) => (place === index ? at : placement));

const placed = (board: Board): Placement[] => board.filter((placement) => placement !== null);

function boardOf(hand: readonly string[], canvas: readonly Placement[]): Board {
  const left = [...canvas];
  return hand.map((id) => {
    const index = left.findIndex(({ piece }) => piece === id);
    return index < 0 ? null : (left.splice(index, 1)[0] ?? null);
  });
}
