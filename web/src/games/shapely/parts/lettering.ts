/** How wide a word is in the cards' lettering, in em. */
import { signal } from "@preact/signals";

const PROBE_PX = 100;
const pen = document.createElement("canvas").getContext("2d");

/** The font comes in parts by script, and each changes the widths. */
const fontLoads = signal(0);
document.fonts.addEventListener("loadingdone", () => fontLoads.value++);

export interface Widths {
  oneLine: number;
  twoLines: number;
  /** Of the widest part that has no space or hyphen to break at. */
  unbroken: number;
}

export function widthsOf(text: string): Widths {
  void fontLoads.value;
  if (pen) pen.font = `600 ${PROBE_PX}px "Fredoka Variable", system-ui`;
  const width = (parts: string[]) => {
    const line = parts.join("").trim();
    return pen ? pen.measureText(line).width / PROBE_PX : line.length;
  };
  const parts = text.match(/[^ -]*[ -]?/g) ?? [];
  return {
    oneLine: width(parts),
    twoLines: Math.min(...parts.map((_, at) => Math.max(width(parts.slice(0, at)), width(parts.slice(at))))),
    unbroken: Math.max(...parts.map((part) => width([part]))),
  };
}
