import { wrapDegrees } from "../geometry/vector";

/** Upright and diagonal pull hardest. Between the notches every angle can still be reached. */
const NOTCHES = [
  { every: 45, pull: 5 },
  { every: 15, pull: 2 },
];

export function snapped(angle: number): number {
  for (const { every, pull } of NOTCHES) {
    const notch = Math.round(angle / every) * every;
    if (Math.abs(angle - notch) <= pull) return wrapDegrees(notch);
  }
  return wrapDegrees(angle);
}

/** The next multiple of `step` in its direction, so that keys and the wheel straighten a crooked piece. */
export function stepped(angle: number, step: number): number {
  return wrapDegrees((Math.floor(angle / step + 1e-6) + 1) * step);
}
