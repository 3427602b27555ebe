/** Small readings of the room that many screens share. */

import { view } from "../../net/room";
import { t } from "../../ui/text";
import type { ShapelyView, ShownShape } from "./protocol";

export interface GameProps {
  game: ShapelyView;
}

export function shapelyGame(): ShapelyView | null {
  const game = view.value?.game;
  return game?.game === "shapely" ? (game as ShapelyView) : null;
}

/** Of the game being played, or else of the one that the lobby has set up. */
export function isLight(): boolean {
  const options = view.value?.lobby?.options;
  return options ? "light" in options && options.light === true : !!shapelyGame()?.light;
}

export const roundLine = ({ round, rounds }: ShapelyView): string =>
  t("Round {round} of {rounds}", { round, rounds });

export const shapeOnShow = (game: ShapelyView): ShownShape | undefined => game.shapes[game.showing ?? -1];

export const wordAt = (game: ShapelyView, slot: number | null): string | undefined =>
  game.slots.find((each) => each.slot === slot)?.word;

export function ownBadge(): number {
  const room = view.value;
  return room?.players.find(({ id }) => id === room.you?.id)?.badge ?? 0;
}
