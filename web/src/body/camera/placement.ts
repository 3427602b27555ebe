/** Puts a sighted body on the stage. The shot follows the trunk, slowly, so that moving arms never pump it. */

import { add, boundsOf, clamp, mix, type Point, scale, subtract } from "../../geometry/vector";
import { JOINTS, type Skeleton, STAGE_SIDE } from "../pose";
import { bodySize } from "../proportions";
import { collarOf } from "./framing";

/** Where the hips of a whole body go, or the collar of an upper body. Both leave room for raised arms. */
const WHOLE_BODY = { at: [500, 560], size: 0.98 } as const;
const UPPER_BODY = { at: [500, 500], size: 1.25 } as const;
const MARGIN = 45;
const FOLLOW_SECONDS = 1.2;
/** Turning or raising the arms changes a body's apparent size. Within this factor, the zoom stays. */
const ZOOM_SLACK = 1.15;
const MIDDLE: Point = [STAGE_SIDE / 2, STAGE_SIDE / 2];

export interface Shot {
  /** The point of the picture that is in the middle of the stage. */
  centre: Point;
  /** Stage units for a picture height. */
  zoom: number;
  /** Once the zoom has had to move, it goes all the way. */
  zooming: boolean;
}

/** The shot a moment later. It stays as it is while there is no trunk to follow. */
export function follow(shot: Shot | null, skeleton: Skeleton, seconds: number): Shot | null {
  const { left_hip, right_hip, left_knee, right_knee } = skeleton;
  const pelvis = left_hip && right_hip && (left_knee || right_knee) && mix(left_hip, right_hip, 0.5);
  const anchor = pelvis ?? collarOf(skeleton);
  const size = bodySize(skeleton);
  if (!anchor || !size) return shot;

  const mark = pelvis ? WHOLE_BODY : UPPER_BODY;
  const wantedZoom = mark.size / size;
  const centreAt = (zoom: number) => add(anchor, scale(subtract(MIDDLE, mark.at), 1 / zoom));
  if (!shot) return { centre: centreAt(wantedZoom), zoom: wantedZoom, zooming: false };

  const share = 1 - Math.exp(-seconds / FOLLOW_SECONDS);
  const mismatch = Math.max(wantedZoom / shot.zoom, shot.zoom / wantedZoom);
  const zooming = mismatch > (shot.zooming ? 1.02 : ZOOM_SLACK);
  const zoom = zooming ? shot.zoom + (wantedZoom - shot.zoom) * share : shot.zoom;
  return { centre: mix(shot.centre, centreAt(zoom), share), zoom, zooming };
}

/** A body that would stick out is moved in, or if need be shrunk, but never bent. */
export function onStage(skeleton: Skeleton, shot: Shot): Skeleton {
  const { left, top, right, bottom } = boundsOf(Object.values(skeleton));
  const room = STAGE_SIDE - 2 * MARGIN;
  const zoom = Math.min(shot.zoom, room / Math.max(right - left, bottom - top));
  const reach = room / 2 / zoom;
  const centre: Point = [
    clamp(shot.centre[0], right - reach, left + reach),
    clamp(shot.centre[1], bottom - reach, top + reach),
  ];

  const placed: Skeleton = {};
  for (const joint of JOINTS) {
    const point = skeleton[joint];
    if (point) placed[joint] = add(MIDDLE, scale(subtract(point, centre), zoom));
  }
  return placed;
}
