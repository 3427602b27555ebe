// What the screens of every game against the clock say.

import { t } from "../../../ui/text";
import type { Picking } from "../board/picking";
import { nameOf, shortNameOf, type TimedGame } from "../people";
import type { TimedResult } from "../protocol";

export function progress({ turn, turns }: TimedGame): string {
  return t("Turn {turn}/{turns}", { turn, turns });
}

export function tvProgress(game: TimedGame): string {
  const { round, turn, turns, options } = game;
  if (options.rounds === 1) return t("Turn {turn} of {turns}", { turn, turns });
  return t("Round {round} of {rounds} · Turn {turn} of {turns}", {
    round,
    rounds: options.rounds,
    turn,
    turns,
  });
}

/** For somebody who may pick a card now. */
export function pickPrompt(game: TimedGame, { selected }: Picking): string {
  const name = shortNameOf(game.presenter);
  if (!game.you) return t("Guess along: which figure is {name}?", { name });
  if (game.phase === "last_call") return t("Time! Lock in one last card");
  if (game.waiting_for.length === 1)
    return selected ? t("Tap it again to lock it in") : t("Which figure is {name}?", { name });
  return selected
    ? t("Agreed? Tap it again to lock it in")
    : t("Point at the figure that {name} is making", { name });
}

export function outcome({ outcome, number, guess, guesser }: TimedResult): string {
  const values = { number: number ?? 0, guess: guess ?? 0, name: guesser === null ? "" : nameOf(guesser) };
  if (outcome === "right") return t("Right! {name} found number {number}", values);
  if (outcome === "wrong") return t("It was {number}, not {guess}", values);
  return outcome === "abandoned" ? t("Skipped") : t("No guess");
}
