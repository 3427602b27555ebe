/** Turns an icon into a solid silhouette: SIDE × SIDE bits, centred, its longer side filling the square. */

import { Resvg } from "@resvg/resvg-js";

const SIDE = 64;
/** Icons are drawn larger and then cropped, since their margins differ. */
const DRAWN = 96;

export interface Icon {
  body: string;
  left?: number;
  top?: number;
  width?: number;
  height?: number;
}

export function silhouette({ body, left = 0, top = 0, width = 16, height = 16 }: Icon): Uint8Array {
  // The margin lets the outside flow all round the icon.
  const side = 1.1 * Math.max(width, height);
  const viewBox = `${left + (width - side) / 2} ${top + (height - side) / 2} ${side} ${side}`;
  // The renderer crashes on a layer that lies outside the picture, so nothing here may need a layer.
  const flat = body.replaceAll(" opacity=", " fill-opacity=").replaceAll(/ clip-path="[^"]*"/g, "");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${DRAWN}" height="${DRAWN}" viewBox="${viewBox}">${flat}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const ink = new Uint8Array(DRAWN * DRAWN);
  for (let at = 0; at < ink.length; at++) ink[at] = Number((pixels[4 * at + 3] ?? 0) > 127);
  // Swelling the ink first closes the hairline gaps that many icons have between their parts.
  const outside = swollen(reachedFromCorner(swollen(ink)));
  return cropped(outside.map((bit) => 1 - bit));
}

function swollen(bits: Uint8Array): Uint8Array {
  const wider = bits.slice();
  for (let at = 0; at < bits.length; at++) {
    if (bits[at]) wider[at - 1] = wider[at + 1] = wider[at - DRAWN] = wider[at + DRAWN] = 1;
  }
  return wider;
}

function reachedFromCorner(ink: Uint8Array): Uint8Array {
  const reached = new Uint8Array(ink.length);
  const edge = [0];
  for (let at = edge.pop(); at !== undefined; at = edge.pop()) {
    if (at < 0 || at >= ink.length || ink[at] || reached[at]) continue;
    reached[at] = 1;
    edge.push(at - 1, at + 1, at - DRAWN, at + DRAWN);
  }
  return reached;
}

function cropped(solid: Uint8Array): Uint8Array {
  let [left, top, right, bottom] = [DRAWN, DRAWN, 0, 0];
  for (let at = 0; at < solid.length; at++) {
    if (!solid[at]) continue;
    left = Math.min(left, at % DRAWN);
    right = Math.max(right, (at % DRAWN) + 1);
    top = Math.min(top, Math.floor(at / DRAWN));
    bottom = Math.floor(at / DRAWN) + 1;
  }
  const step = Math.max(right - left, bottom - top) / SIDE;
  const packed = new Uint8Array((SIDE * SIDE) / 8);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const x = Math.floor((left + right) / 2 + ((at % SIDE) + 0.5 - SIDE / 2) * step);
    const y = Math.floor((top + bottom) / 2 + (Math.floor(at / SIDE) + 0.5 - SIDE / 2) * step);
    if (x >= left && x < right && solid[y * DRAWN + x]) {
      packed[at >> 3] = (packed[at >> 3] ?? 0) | (128 >> (at & 7));
    }
  }
  return packed;
}
