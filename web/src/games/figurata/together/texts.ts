// What the screens say when all play together.

import type { TeamGoal } from "../../../net/protocol";
import { starsFor } from "../../../sdk/goal";
import { t, tn } from "../../../ui/text";
import type { Picking } from "../board/picking";
import { shortNameOf } from "../people";
import type { TogetherView } from "../protocol";
import { pickPrompt } from "../timed/texts";

export const scoreOf = ({ cards }: TogetherView): number => cards[0] ?? 0;

export function headline(game: TogetherView): string {
  const name = shortNameOf(game.presenter);
  if (game.phase === "framing") return t("{name} is setting up the camera", { name });
  if (game.phase === "look") return t("{name} is looking at a secret figure", { name });
  if (game.phase === "last_call") return t("Time! One last guess");
  if (game.phase !== "summary") return t("Which figure is {name}?", { name });
  const won = game.turn_cards[0] ?? 0;
  if (won === game.options.cards) return t("You cleared the table!");
  if (won === 0) return t("No card this time");
  return tn(won, "You won {count} card together", "You won {count} cards together");
}

export function guessPrompt(game: TogetherView, picking: Picking | undefined): string {
  return picking?.open ? pickPrompt(game, picking) : headline(game);
}

/** How far the next thing to reach is. After the last turn it can no longer be reached. */
export function outlook(game: TogetherView, goal: TeamGoal): string {
  const [score, goesOn] = [scoreOf(game), game.next_presenter !== null];
  const star = goal.stars[starsFor(score, goal)];
  if (star !== undefined)
    return goesOn
      ? tn(star - score, "{count} more card to the next star", "{count} more cards to the next star")
      : tn(star - score, "{count} card short of the next star", "{count} cards short of the next star");
  if (!goesOn || goal.best === null || score > goal.best) return t("All three stars!");
  const missing = goal.best + 1 - score;
  return tn(missing, "{count} more card to beat your best", "{count} more cards to beat your best");
}
