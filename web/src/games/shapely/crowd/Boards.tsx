/** Up to thirty players on one screen, a strip of paper each. */
import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../ui/text";
import type { GameProps } from "../selectors";
import { Name, Rank } from "./Rank";
import { ranking } from "./ranking";
import "./Boards.css";

/** Who is still building. */
export function MakersBoard({ game }: GameProps) {
  return (
    <Board count={game.scores.length} label={t("Players")}>
      {game.scores.map((_, seat) => {
        const busy = game.waiting_for.includes(seat);
        return (
          <li key={seat} class={classes("paper", !busy && "crowd-done")}>
            <Name seat={seat} />
            <Icon key={busy} name={busy ? "pencil" : "check"} />
            <span class="visually-hidden">{busy ? t("Building") : t("Finished")}</span>
          </li>
        );
      })}
    </Board>
  );
}

export function ScoreBoard({ game: { scores, you } }: GameProps) {
  return (
    <Board count={scores.length} label={t("Scores")}>
      {ranking(scores).map(({ seat, place }) => (
        <li
          key={seat}
          class={classes(
            "paper",
            place === 1 && scores[seat] !== 0 && "crowd-leader",
            seat === you?.seat && "crowd-own",
          )}
        >
          <Rank seat={seat} place={place} score={scores[seat] ?? 0} />
        </li>
      ))}
    </Board>
  );
}

function Board({ count, label, children }: { count: number; label: string; children: ComponentChildren }) {
  const rowsIn = (columns: number) => Math.ceil(count / columns);
  const rows = {
    "--narrow-rows": rowsIn(count > 10 ? 2 : 1),
    "--wide-rows": rowsIn(count > 21 ? 4 : count > 12 ? 3 : 2),
  };
  return (
    <ol class="crowd-board" style={rows} aria-label={label}>
      {children}
    </ol>
  );
}
