/** How a word can be set in the cards' lettering. Widths are in em. */
import { signal } from "@preact/signals";

const PROBE_PX = 100;
/** About twenty letters. Only a host's own word can be wider. */
const WIDEST_UNBROKEN = 10.5;
const SOFT_HYPHEN = "\u00ad";

const pen = document.createElement("canvas").getContext("2d");

/** The font comes in parts by script, and each changes the widths. */
const fontLoads = signal(0);
document.fonts.addEventListener("loadingdone", () => fontLoads.value++);

interface Setting {
  text: string;
  oneLine: number;
  twoLines: number;
  /** Of the widest part that has no space or hyphen to break at. */
  unbroken: number;
}

export function settingOf(word: string): Setting {
  // Reading it draws the word again when a font arrives.
  void fontLoads.value;
  const text = word.replace(/[^ -]+/g, hyphenated);
  const parts = text.match(/[^ \u00ad-]*[ \u00ad-]?/g) ?? [];
  const line = (from: number, to?: number) => widthOf(parts.slice(from, to).join(""));
  return {
    text,
    oneLine: line(0),
    twoLines: Math.min(...parts.map((_, at) => Math.max(line(0, at), line(at)))),
    unbroken: Math.max(...parts.map(widthOf)),
  };
}

/** In equal lengths: a browser has no dictionary for most of a host's words, and would leave one letter over. */
function hyphenated(word: string): string {
  const letters = word.match(/\P{M}\p{M}*/gu) ?? [];
  const length = Math.ceil(letters.length / Math.ceil(widthOf(word) / WIDEST_UNBROKEN));
  return letters.map((letter, at) => (at > 0 && at % length === 0 ? SOFT_HYPHEN + letter : letter)).join("");
}

function widthOf(line: string): number {
  const shown = line.replace(/\u00ad$/, "-").trim();
  if (!pen) return shown.length;
  pen.font = `600 ${PROBE_PX}px "Fredoka Variable", system-ui`;
  return pen.measureText(shown).width / PROBE_PX;
}
