/** A player's badge is a number that picks a colour and a symbol, so colour is never the only sign. */

const DARK = "#2a1f3d";
export const LIGHT = "#fffdf7";

/** Each paper, and the ink that shows on it. */
const PAPERS = [
  ["#f4603f", DARK],
  ["#2f6be4", LIGHT],
  ["#f7b916", DARK],
  ["#2bb06c", DARK],
  ["#8a52e0", LIGHT],
  ["#f783b7", DARK],
  ["#1fbccb", DARK],
  ["#f98f2c", DARK],
  ["#a3cc33", DARK],
  ["#c92c92", LIGHT],
  ["#9c6238", LIGHT],
  ["#5f718f", LIGHT],
  ["#7adfb8", DARK],
  ["#c22f48", LIGHT],
  ["#b5a6f7", DARK],
  ["#74761c", LIGHT],
] as const;

/** In a box of 24, filled even-odd. None is a sun or a moon, which are the teams'. */
const SYMBOLS = [
  "M12 4l2.4 5.1 5.5.7-4.1 3.8 1.1 5.5L12 16.4 7.1 19.1l1.1-5.5-4.1-3.8 5.5-.7z",
  "M12 4.5L19 17H5z",
  "M12 19l-6-6.2a3.9 3.9 0 0 1 6-5 3.9 3.9 0 0 1 6 5z",
  "M6.5 6.5h11v11h-11z",
  "M12 4.5l7.5 7H17V18h-3.3v-4.2h-3.4V18H7v-6.5H4.5z",
  "M14 4l-7.5 9.5H11L10 20l7.5-9.5H13z",
  "M12 4l4.3 7.3a5.2 5.2 0 1 1-8.6 0z",
  "M12 4l6 8-6 8-6-8z",
  "M9.7 5h4.6v4.7H19v4.6h-4.7V19H9.7v-4.7H5V9.7h4.7z",
  "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm0 3.8a3.2 3.2 0 1 1 0 6.4 3.2 3.2 0 0 1 0-6.4z",
  "M4.5 8l4.5 3.5 3-6 3 6L19.5 8l-2 9h-11z",
  "M9 9a3.2 3.2 0 1 1 6 0 3.2 3.2 0 1 1 0 6 3.2 3.2 0 1 1-6 0 3.2 3.2 0 1 1 0-6z",
  "M5.5 17.5V12a6.5 6.5 0 0 1 13 0v5.5h-4V12a2.5 2.5 0 0 0-5 0v5.5z",
  "M6.5 5.5h11L13.5 12l4 6.5h-11l4-6.5z",
  "M6 18C5 10 10 5 18 6c1 8-4 13-12 12z",
  "M6 6.5h12v4H6zm0 7h12v4H6z",
] as const;

/** Each lap of the symbols shifts the colours, so that no pair comes twice. */
function paper(badge: number) {
  return PAPERS[(badge + 5 * Math.floor(badge / SYMBOLS.length)) % PAPERS.length] ?? PAPERS[0];
}

export function badgeColour(badge: number): string {
  return paper(badge)[0];
}

/** The colour for text on `badgeColour`. */
export function badgeInk(badge: number): string {
  return paper(badge)[1];
}

export function badgeSymbol(badge: number): string {
  return SYMBOLS[badge % SYMBOLS.length] ?? SYMBOLS[0];
}
