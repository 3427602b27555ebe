import { holder } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { PlayerChip } from "../../../ui/PlayerChip";
import { t } from "../../../ui/text";
import { type GameProps, isTogether, shapeOnShow } from "../selectors";
import type { Show } from "../show";
import { Thumbnail } from "./Exhibit";
import { Tick } from "./Tick";
import "./Standings.css";

/** The table screen's side: every shape in the order guessed, with its maker and, among rivals, their score. */
export function Standings({ game, show }: GameProps & { show: Show }) {
  return (
    <ol
      class={classes("shapely-standings", isTogether(game) && "shapely-standings-team")}
      style={{ "--count": game.shapes.length }}
    >
      {game.shapes.map((shape) => {
        const seat = shape.maker;
        const score = show.scores[seat];
        const secret = !show.answerShown && game.reveal?.right.includes(seat) ? 1 : 0;
        const owed = (game.tally.find((line) => line.seat === seat)?.points ?? 0) - secret;
        return (
          <li key={seat} class={classes(shape === shapeOnShow(game) && "standing-shown paper")}>
            <Thumbnail shape={shape} />
            <PlayerChip player={holder(seat)} dimmed={holder(seat).away} />
            <span class="standing-score">
              {!isTogether(game) && <b key={score}>{score}</b>}
              {game.showing !== null && owed > 0 && (
                <span class="soft">{t("+{count} to come", { count: owed })}</span>
              )}
              {game.picked.includes(seat) && <Tick label={t("Has picked")} />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
