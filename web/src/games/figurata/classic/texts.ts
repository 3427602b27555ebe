// What the classic game's screens say.

import { t, tn } from "../../../ui/text";
import type { Picking } from "../board/picking";
import { isOnScreen, isPreparing, shortNameOf } from "../people";
import type { FigurataView } from "../protocol";

export function progress({ figure, figures }: FigurataView): string {
  return t("Figure {figure}/{figures}", { figure, figures });
}

export function tvProgress({ presenter, ways, figure, figures }: FigurataView): string {
  const turns = { turn: presenter + 1, turns: ways.length };
  return t("Turn {turn} of {turns} · Figure {figure} of {figures}", { ...turns, figure, figures });
}

export function ownPoints({ you, scores }: FigurataView): string | undefined {
  return you ? tn(scores[you.seat] ?? 0, "{count} point", "{count} points") : undefined;
}

export function headline(game: FigurataView): string {
  const name = shortNameOf(game.presenter);
  if (game.phase === "framing") return t("{name} is setting up the camera", { name });
  if (game.phase === "look" && game.figure > 1) return t("Next figure! The answers come after the last");
  if (game.phase === "look") return t("{name} is looking at a secret figure", { name });
  if (game.phase === "last_call") return t("Last chance to guess!");
  return t("Which figure is {name}?", { name });
}

export function guessPrompt(game: FigurataView, picking: Picking | undefined): string {
  if (isPreparing(game) || !picking?.open) return headline(game);
  if (game.phase === "last_call") return t("Last chance! Lock in a card");
  if (picking.selected) return t("Tap it again to lock it in");
  const name = shortNameOf(game.presenter);
  if (!game.you) return t("Guess along: which figure is {name}?", { name });
  return isOnScreen(game) ? headline(game) : t("Look at {name} and find the figure", { name });
}
