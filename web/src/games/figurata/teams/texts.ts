// What the team game's screens say.

import { teamName } from "../../../ui/teams";
import { t, tn } from "../../../ui/text";
import type { Picking } from "../board/picking";
import { isPreparing, nameOf, shortNameOf } from "../people";
import type { TeamsResult, TeamsView } from "../protocol";

export function progress({ turn, turns }: TeamsView): string {
  return t("Turn {turn}/{turns}", { turn, turns });
}

export function tvProgress(game: TeamsView): string {
  const { round, turn, turns, options } = game;
  if (options.rounds === 1) return t("Turn {turn} of {turns}", { turn, turns });
  return t("Round {round} of {rounds} · Turn {turn} of {turns}", {
    round,
    rounds: options.rounds,
    turn,
    turns,
  });
}

export function headline(game: TeamsView): string {
  const [name, team] = [shortNameOf(game.presenter), teamName(game.team)];
  if (game.phase === "framing") return t("{name} is setting up the camera", { name });
  if (game.phase === "look") return t("{name} is about to present to {team}", { name, team });
  if (game.phase === "last_call") return t("Time! One last guess for {team}", { team });
  if (game.phase !== "summary") return t("{name} presents to {team}", { name, team });
  return tn(game.turn_cards[game.team] ?? 0, "{team} won {count} card", "{team} won {count} cards", { team });
}

export function guessPrompt(game: TeamsView, picking: Picking | undefined): string {
  if (isPreparing(game) || !picking) return headline(game);
  if (game.you && game.you.team !== game.team)
    return t("{team} is guessing. No hints!", { team: teamName(game.team) });
  if (!picking.open) return headline(game);
  const name = shortNameOf(game.presenter);
  if (!game.you) return t("Guess along: which figure is {name}?", { name });
  if (game.phase === "last_call") return t("Time! Lock in one last card");
  return picking.selected
    ? t("Agreed? Tap it again to lock it in")
    : t("Point at the figure that {name} is making", { name });
}

export function outcome({ outcome, number, guess, guesser }: TeamsResult): string {
  const values = { number: number ?? 0, guess: guess ?? 0, name: guesser === null ? "" : nameOf(guesser) };
  if (outcome === "right") return t("Right! {name} found number {number}", values);
  if (outcome === "wrong") return t("It was {number}, not {guess}", values);
  return outcome === "abandoned" ? t("Skipped") : t("No guess");
}

export function nextUp({ next_presenter }: TeamsView): string {
  return next_presenter === null ? t("Final scores") : t("Next up: {name}", { name: nameOf(next_presenter) });
}
