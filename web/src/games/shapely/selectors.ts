/** Small readings of the room that many screens share. */

import { ownSeat, view } from "../../net/room";
import { t } from "../../ui/text";
import {
  type CrowdView,
  FACTS,
  type ShapelySeatView,
  type ShapelyView,
  type ShownShape,
  type TogetherView,
  type WordSlot,
} from "./protocol";

export type AnyView = ShapelyView | TogetherView | CrowdView;

export interface GameProps {
  game: AnyView;
}

export const isTogether = (game: AnyView): game is TogetherView => game.game === "shapely-together";

export const isCrowd = (game: AnyView): game is CrowdView => game.game === "shapely-crowd";

export function shapelyGame(): AnyView | null {
  const game = view.value?.game;
  return game && game.game in FACTS ? (game as AnyView) : null;
}

/** Of the game being played, or else of the one that the lobby has set up. */
export function isLight(): boolean {
  const options = view.value?.lobby?.options;
  return options ? "light" in options && options.light === true : !!shapelyGame()?.light;
}

export function roundLine(game: AnyView): string {
  const { round, rounds } = game;
  if (!isCrowd(game) || game.showing === null) return t("Round {round} of {rounds}", { round, rounds });
  return t("Round {round}, heat {heat} of {heats}", { round, heat: game.heat, heats: game.heats });
}

export const isUntimed = (): boolean => view.value?.match?.pace === "untimed";

/** K4. A room that plays without timers has no last call. */
export const isLastCall = (game: AnyView): boolean => isCrowd(game) && game.last_call && !isUntimed();

export const shapeOnShow = (game: AnyView): ShownShape | undefined => game.shapes[game.showing ?? -1];

export const slotAt = (game: AnyView, slot: number | null): WordSlot | undefined =>
  game.slots.find((each) => each.slot === slot);

export function chosenWord(you: ShapelySeatView): Pick<WordSlot, "word" | "card" | "hint"> {
  const index = you.chosen ?? 0;
  return { word: you.words[index] ?? "", card: you.cards[index] ?? null, hint: you.hints[index] ?? null };
}

/** Of whoever holds this device: the player in its seat, or else the guest who joined on it. A watcher has none. */
export function ownBadge(): number | undefined {
  const room = view.value;
  return (ownSeat.value ?? room?.players.find(({ id }) => id === room.you?.id))?.badge;
}
