/** One of Figurata's figures, in the current colour, filling its box. It brings every pack with it. */
import figures from "@package/games/figurata/figures.json";
import packFigures from "@package/games/figurata/pack_figures.json";
import { classes } from "../../../ui/classes";
import "./FigureGlyph.css";

const PATHS: Record<string, string> = { ...figures, ...packFigures };

/** In a box of 100. */
export function figurePath(id: string): string {
  return PATHS[id] ?? "";
}

export function FigureGlyph({ id, class: extra }: { id: string; class?: string }) {
  return (
    <svg class={classes("figure-glyph", extra)} viewBox="0 0 100 100" aria-hidden="true">
      <path d={figurePath(id)} />
    </svg>
  );
}
