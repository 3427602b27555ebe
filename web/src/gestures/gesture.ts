import { distance, heading, type Point, toDegrees } from "../geometry/vector";
import { snapped } from "./snap";
import type { Transform } from "./transform";

/** A finger, pen or mouse. */
export interface Pointer {
  readonly id: number;
  readonly at: Point;
}

/**
 * A gesture captures a pointer and a snapshot of a transform, and previews a new transform at every move.
 * Its owner commits the last preview when the gesture ends, or cancels by dropping it.
 */
export abstract class Gesture {
  /** Until the pointer has left the slop around its start, the gesture is a tap. */
  tap = true;
  protected first: Pointer;
  private second: Pointer | null = null;
  private secondStart: Pointer | null = null;

  constructor(
    protected start: Pointer,
    protected snapshot: Transform,
    private readonly slop: number,
  ) {
    this.first = start;
  }

  abstract get preview(): Transform;

  /** Where the pointer that began the gesture is now. */
  get pointer(): Pointer {
    return this.first;
  }

  /** Takes a second pointer. Any further one is ignored. */
  press(pointer: Pointer): void {
    if (this.second) return;
    this.rebase(this.preview, pointer);
    this.tap = false;
  }

  move(pointer: Pointer): void {
    if (pointer.id === this.second?.id) this.second = pointer;
    if (pointer.id !== this.first.id) return;
    this.first = pointer;
    if (distance(this.start.at, pointer.at) > this.slop) this.tap = false;
  }

  /** Whether this ends the gesture: only the pointer that began it can. */
  release(id: number): boolean {
    if (id === this.second?.id) this.rebase(this.preview, null);
    return id === this.first.id;
  }

  /** Carries on from a transform, so that nothing jumps when a finger comes or goes. */
  rebase(transform: Transform, second = this.second): void {
    this.snapshot = transform;
    this.start = this.first;
    this.second = second;
    this.secondStart = second;
  }

  /** The angle after two fingers have twisted the snapshot, or null while there is only one. */
  protected get twisted(): number | null {
    if (!this.second || !this.secondStart) return null;
    const twist = toDegrees(
      heading(this.first.at, this.second.at) - heading(this.start.at, this.secondStart.at),
    );
    return twist === 0 ? this.snapshot.angle : snapped(this.snapshot.angle + twist);
  }
}
