export interface Ranked {
  readonly seat: number;
  /** From 1. Equal scores share a place. */
  readonly place: number;
}

/** The leader first. */
export function ranking(scores: readonly number[]): Ranked[] {
  return scores
    .map((score, seat) => ({ seat, place: 1 + scores.filter((other) => other > score).length }))
    .sort((one, other) => one.place - other.place || one.seat - other.seat);
}
