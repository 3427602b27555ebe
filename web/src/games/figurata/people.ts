// Who is who at the table on show.

import { holder } from "../../net/room";
import { badgeColour } from "../../ui/badges";
import { shortName } from "../../ui/PlayerChip";
import { t } from "../../ui/text";
import type { FigurataView, TeamsView, TogetherView } from "./protocol";

/** A game whose turns are played against the clock. */
export type TimedGame = TeamsView | TogetherView;
export type AnyFigurata = FigurataView | TimedGame;

export const nameOf = (seat: number): string => holder(seat).name;
/** For a prompt, which would move the cards if it took another line. */
export const shortNameOf = (seat: number): string => shortName(nameOf(seat));
export const colourOf = (seat: number): string => badgeColour(holder(seat).badge);

export function nextTurn({ next_presenter }: AnyFigurata): string {
  return next_presenter === null ? t("Final scores") : t("Next up: {name}", { name: nameOf(next_presenter) });
}

export const isPreparing = ({ phase }: AnyFigurata): boolean => phase === "framing" || phase === "look";
export const isPosing = ({ phase }: AnyFigurata): boolean => phase === "present" || phase === "count";
export const isGuessing = (game: AnyFigurata): boolean => isPosing(game) || game.phase === "last_call";

/** Whom this turn's figures are for. */
export function guessersOf(game: AnyFigurata): number[] {
  const seats = game.game === "figurata" ? [...game.ways.keys()] : (game.teams[game.team] ?? []);
  return seats.filter((seat) => seat !== game.presenter);
}

/** Whether the presenter is a character on the screen, and not somebody to look up at. */
export const isOnScreen = (game: AnyFigurata): boolean => game.ways[game.presenter] !== "in_person";
