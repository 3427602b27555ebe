/** Small readings of the room that many screens share. */
import type { ShapelyView, ShownShape } from "../../net/protocol";
import { type Seated, seats, view } from "../../net/room";
import { t } from "../../ui/text";

export interface GameProps {
  game: ShapelyView;
}

const NOBODY: Seated = { player: "", name: "", badge: 0, bot: null, away: true, skipped: null };

export const holder = (seat: number): Seated => seats.value[seat] ?? NOBODY;

export function shapelyGame(): ShapelyView | null {
  const game = view.value?.game;
  return game?.game === "shapely" ? game : null;
}

/** Of the game being played, or else of the one that the lobby has set up. */
export function isLight(): boolean {
  const options = view.value?.lobby?.options;
  return options ? "light" in options && options.light : !!shapelyGame()?.light;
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
