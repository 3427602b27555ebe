/** Keeps a picture within what every browser can draw, and its name within what every system can save. */

/** iOS refuses a canvas of more than 4096 × 4096 pixels in all; this leaves it memory to encode one. */
export const MOST_PIXELS = 12_000_000;
export const LONGEST_SIDE = 8192;

/** Pixels for each unit of the drawing: as many as wanted, if they fit. */
export function scaleFor(width: number, height: number, wanted: number): number {
  return Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
}

/** Only letters and digits of a name or word get into it. */
export function fileName(...parts: string[]): string {
  const words = ["shapeparty", ...parts].join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...words.join("-")].slice(0, 60).join("")}.png`;
}

/** The longest start of a text that fits with an ellipsis. */
export function cutShort(text: string, fits: (line: string) => boolean): string {
  const letters = [...text];
  const line = () => `${letters.join("").trimEnd()}…`;
  while (letters.length > 1 && !fits(line())) letters.pop();
  return line();
}
