import type { ComponentChildren } from "preact";
import { holder } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { t } from "../../../ui/text";
import { pieceName } from "../canvas/names";
import { placedOutline } from "../canvas/pieces";
import type { ShownShape } from "../protocol";
import { Shape, sheetColours } from "../Shape";
import "./Exhibit.css";

type Made = Pick<ShownShape, "maker" | "pieces" | "hidden">;

/** A player's shape, small and as decoration. */
export function Thumbnail({ shape }: { shape: Made }) {
  return <Shape polygons={shape.pieces.map(placedOutline)} badge={holder(shape.maker).badge} />;
}

interface Props {
  shape: Made;
  /** It places itself on a corner. */
  sticker?: ComponentChildren;
  /** Leaves room at the foot for a hint. */
  raised?: boolean;
  /** They hang from the lower edge. */
  children?: ComponentChildren;
}

/** A player's shape on show, or why there is none. */
export function Exhibit({ shape, sticker, raised, children }: Props) {
  const { name, badge } = holder(shape.maker);
  const pieces = shape.pieces.map(({ piece }) => pieceName(piece)).join(", ");
  const label = pieces && t("{name}’s shape, made of: {pieces}", { name, pieces });
  return (
    <div class={classes("exhibit", raised && "exhibit-raised")} style={sheetColours(badge)}>
      <Shape polygons={shape.pieces.map(placedOutline)} label={label || undefined} />
      {!pieces && (
        <p class="exhibit-note">{shape.hidden ? t("Hidden by the host") : t("Nothing was built")}</p>
      )}
      {sticker}
      {children && <div class="exhibit-caption">{children}</div>}
    </div>
  );
}
