import type { ComponentChildren } from "preact";
import { hasAudience, resultOf } from "../../sdk/audience";
import { classes } from "../../ui/classes";
import { AudienceCards } from "./Audience";
import { Board } from "./board/Board";
import { type AnyFigurata, isOnScreen, type TimedGame } from "./people";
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
        {game.game !== "figurata" && hasAudience.value && <LastGuesses game={game} />}
      </div>
      <div class="table-pair-half">
        <Board game={game} />
      </div>
    </div>
  );
}

/** Its room is kept, so that the pose does not jump with each answer. */
function LastGuesses({ game }: { game: TimedGame }) {
  const last = game.last_result;
  // The teams' sheets take some of the width.
  const most = game.game === "figurata-teams" ? 2 : 3;
  return (
    <div class="table-pair-audience">
      {last && <AudienceCards game={game} result={resultOf(last.step)} figure={last.figure} most={most} />}
    </div>
  );
}
