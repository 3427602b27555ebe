/** Points and angles as on a screen: y runs down, and angles are degrees clockwise. */

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Spot {
  readonly angle: number;
}

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export const distance = (a: Spot, b: Spot): number => Math.hypot(b.x - a.x, b.y - a.y);

/** The direction from one spot to another; 0 is to the right. */
export const bearing = (from: Spot, to: Spot): number =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** The spot that lies `length` away in a direction. */
export const ahead = (from: Spot, direction: number, length: number): Spot => ({
  x: from.x + length * Math.cos(radians(direction)),
  y: from.y + length * Math.sin(radians(direction)),
});

/** The same angle, from 0 up to 360. */
export const wrapped = (angle: number): number => ((angle % 360) + 360) % 360;
