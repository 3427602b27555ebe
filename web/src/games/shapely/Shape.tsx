/** A picture of a shape: cut-outs on a sheet in their maker's colour. It fills the width it is given. */
import { badgeOnScreen } from "../../ui/appearance";
import { classes } from "../../ui/classes";
import { squareAround } from "../../ui/viewBox";
import "./Shape.css";

/** Corners as [x, y] on the unit canvas. */
export type Polygon = readonly (readonly number[])[];

/** The picture closes in on a small shape, but never shows less of the canvas than this. */
const LEAST_SIDE = 0.55;
const MARGIN = 0.07;

interface Props {
  polygons: readonly Polygon[];
  /** The maker's. Without it the sheet is plain paper. */
  badge?: number;
  /** Without it the picture is decoration. */
  label?: string;
  class?: string;
}

export function Shape({ polygons, badge, label, class: extra }: Props) {
  return (
    <svg
      class={classes("shape", extra)}
      style={sheetColours(badge)}
      viewBox={squareAround(polygons.flat(), MARGIN, LEAST_SIDE)}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {["shape-shadows", "shape-cutouts"].map((layer) => (
        <g key={layer} class={layer}>
          {polygons.map((polygon, index) => (
            <polygon key={index} points={polygon.join(" ")} />
          ))}
        </g>
      ))}
    </svg>
  );
}

export function sheetColours(badge: number | undefined): Record<string, string> {
  if (badge === undefined) return {};
  const { paper, ink } = badgeOnScreen(badge);
  return { "--sheet": paper, "--cutout": ink };
}
