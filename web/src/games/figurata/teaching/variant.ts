// The how-to and the rules follow the room's choices, in the lobby and in a game.
import { seats, view } from "../../../net/room";
import type { FigurataOptions, FigurataView } from "../protocol";

export function hasRunner(): boolean {
  const options = (view.value?.game as FigurataView | null)?.options ?? view.value?.lobby?.options;
  return (options as Partial<FigurataOptions> | undefined)?.runner !== false;
}

/** Whether a second guess starts the count to ten. */
export function hasCount(): boolean {
  return hasRunner() && (view.value?.match ?? view.value?.settings)?.pace !== "untimed";
}

/** Two players have one guesser, who has nobody to confer with. */
export function isCouple(): boolean {
  return (view.value?.lobby?.lineup ?? seats.value).length <= 2;
}
