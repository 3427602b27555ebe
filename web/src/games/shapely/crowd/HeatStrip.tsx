import { classes } from "../../../ui/classes";
import { Thumbnail } from "../parts/Exhibit";
import { type GameProps, shapeOnShow } from "../selectors";
import "./HeatStrip.css";

/** The heat's shapes, since one word may suit another shape better. */
export function HeatStrip({ game }: GameProps) {
  return (
    <div class="crowd-heat">
      {game.shapes.map((shape) => (
        <span key={shape.maker} class={classes(shape === shapeOnShow(game) && "crowd-heat-current")}>
          <Thumbnail shape={shape} />
        </span>
      ))}
    </div>
  );
}
