import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import { Board } from "./board/Board";
import { type AnyFigurata, isOnScreen } from "./people";
import { Spotlight } from "./stage/Spotlight";
import { Stage } from "./stage/Stage";

interface Props {
  game: AnyFigurata;
  /** A strip over the pose. */
  above?: ComponentChildren;
  children: ComponentChildren;
}

/** The TV while a figure is presented: the pose, the news under it, and the cards. */
export function TvPoseAndBoard({ game, above, children }: Props) {
  return (
    <div class={classes("table-pair", !isOnScreen(game) && "table-pair-in-person")}>
      <div class="table-pair-stage">
        {above}
        <Stage picture={<Spotlight game={game} />}>{children}</Stage>
      </div>
      <div class="table-pair-half">
        <Board game={game} />
      </div>
    </div>
  );
}
