/** Cuts a character out of paper: from joints to the outlines of its pieces. */

import bones from "@package/sdk/body.json";
import {
  centre,
  clamp,
  DOWN,
  distance,
  heading,
  mix,
  type Point,
  QUARTER_TURN,
  step,
  toDegrees,
  turnBetween,
  UP,
} from "../geometry/vector";
import { type ArmOrLeg, isArm, LIMBS, type Skeleton } from "./pose";
import { bodySize } from "./proportions";

/** Half the width of a limb at each of its joints. */
const GIRTH = { arm: [29, 25, 19], leg: [39, 31, 22] } as const;
const HAND_RADIUS = 28;
const TRUNK_PADDING = 30;
const BUST_LENGTH = 150;
const BUST_TEETH = 5;

export interface LimbCutout {
  limb: string;
  /** The hand or the shoe. Empty when it was not seen. */
  tip: string;
  pins: Point[];
}

export interface HeadCutout {
  at: Point;
  /** In degrees, clockwise from upright. */
  tilt: number;
  neck: string;
}

export function paperSize(skeleton: Skeleton): number {
  return clamp(bodySize(skeleton) ?? 1, 0.5, 1.7);
}

export function cutLimb(skeleton: Skeleton, limb: ArmOrLeg, size: number): LimbCutout | null {
  const [root, middle, end] = LIMBS[limb].map((joint) => skeleton[joint]);
  if (!middle) return null;
  const arm = isArm(limb);
  const [thick, medium, thin] = GIRTH[arm ? "arm" : "leg"];
  const upper = root ? strip(root, thick * size, middle, medium * size) : "";
  const lower = end ? strip(middle, medium * size, end, thin * size) : "";
  if (!upper && !lower) return null;
  return {
    limb: upper + lower,
    tip: !end ? "" : arm ? disc(end, HAND_RADIUS * size) : shoe(middle, end, limb, size),
    pins: [...(root && arm ? [root] : []), ...(root && end ? [middle] : [])],
  };
}

export function cutTrunk(skeleton: Skeleton, size: number): string {
  const shoulders = seen(skeleton.left_shoulder, skeleton.right_shoulder);
  const hips = seen(skeleton.left_hip, skeleton.right_hip);
  if (hips.length > 0) return padded([...shoulders, ...hips], TRUNK_PADDING * size);
  const [left, right] = shoulders;
  return left && right ? bust(left, right, uprightOf(skeleton) + Math.PI, size) : "";
}

export function cutHead(skeleton: Skeleton, size: number): HeadCutout | null {
  const { nose } = skeleton;
  if (!nose) return null;
  const shoulders = seen(skeleton.left_shoulder, skeleton.right_shoulder);
  if (shoulders.length === 0) return { at: nose, tilt: 0, neck: "" };
  const collar = centre(shoulders);
  const direction = heading(collar, nose);
  // The paper head is larger than a real one, so it needs about the puppet's length of neck.
  const at = step(
    collar,
    direction,
    clamp(distance(collar, nose) / size, bones.neck * 0.95, bones.neck * 1.15) * size,
  );
  const upright = uprightOf(skeleton);
  const lean = upright + turnBetween(upright, direction) * 0.7;
  return { at, tilt: toDegrees(lean - UP), neck: strip(collar, 19 * size, at, 19 * size) };
}

/** Which way is up for this body: along the spine, or else square to the shoulders on the head's side. */
function uprightOf(skeleton: Skeleton): number {
  const { left_shoulder: left, right_shoulder: right, nose } = skeleton;
  const shoulders = seen(left, right);
  const hips = seen(skeleton.left_hip, skeleton.right_hip);
  if (shoulders.length > 0 && hips.length > 0) return heading(centre(hips), centre(shoulders));
  if (!left || !right) return UP;
  const headward = nose ? heading(centre(shoulders), nose) : UP;
  // Shoulders seen from the side are too close together to give a direction.
  if (nose && distance(left, right) < distance(centre(shoulders), nose) * 0.7) return headward;
  const square = heading(left, right) - QUARTER_TURN;
  return Math.abs(turnBetween(square, headward)) < QUARTER_TURN ? square : square + Math.PI;
}

/** The top of a trunk whose hips are out of view, cut off with pinking shears. */
function bust(left: Point, right: Point, down: number, size: number): string {
  const padding = TRUNK_PADDING * size;
  const across = down - QUARTER_TURN;
  const half = distance(left, right) / 2;
  const collar = mix(left, right, 0.5);
  const at = (sideways: number, downwards: number) => step(step(collar, across, sideways), down, downwards);
  const hem = half * 0.8 + padding * 0.8;
  const teeth = Array.from({ length: BUST_TEETH * 2 + 1 }, (_, index) =>
    at(hem * (1 - index / BUST_TEETH), (BUST_LENGTH + (index % 2) * 20) * size),
  );
  return [
    `M${xy(at(-half - padding, 0))}${arc(padding, at(-half, -padding))}`,
    `L${xy(at(half, -padding))}${arc(padding, at(half + padding, 0))}`,
    `${teeth.map((tooth) => `L${xy(tooth)}`).join("")}Z`,
  ].join("");
}

function shoe(knee: Point, ankle: Point, leg: ArmOrLeg, size: number): string {
  const shin = distance(knee, ankle) > 0 ? heading(knee, ankle) : DOWN;
  const outwards = shin + (leg === "left_leg" ? 1.25 : -1.25);
  const heel = step(ankle, shin, 6 * size);
  return strip(heel, 26 * size, step(heel, outwards, 34 * size), 20 * size);
}

/** A tapering strip with round ends. Every outline here runs clockwise, so that joined ones merge. */
function strip(from: Point, fromRadius: number, to: Point, toRadius: number): string {
  const side = heading(from, to) - QUARTER_TURN;
  return [
    `M${xy(step(from, side, fromRadius))}L${xy(step(to, side, toRadius))}`,
    `${arc(toRadius, step(to, side, -toRadius))}L${xy(step(from, side, -fromRadius))}`,
    `${arc(fromRadius, step(from, side, fromRadius))}Z`,
  ].join("");
}

const disc = (at: Point, radius: number): string => strip(at, radius, at, radius);

/** The area between the corners, with a round margin. Sorting them untwists a body seen from the side. */
function padded(corners: Point[], margin: number): string {
  const middle = centre(corners);
  const ring = [...corners].sort((a, b) => heading(middle, a) - heading(middle, b));
  const edges = ring.map((corner, index) => strip(corner, margin, ring.at(index - 1) ?? corner, margin));
  return `M${ring.map(xy).join("L")}Z${edges.join("")}`;
}

const seen = (...points: (Point | undefined)[]): Point[] => points.filter((point) => point !== undefined);
const xy = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
const arc = (radius: number, to: Point): string => `A${xy([radius, radius])} 0 0 1 ${xy(to)}`;
