/** Which games this device has been shown how to play. */
import type { GameName } from "../net/protocol";
import { recall, remember } from "../ui/storage";

export function hasSeenHowTo(game: GameName): boolean {
  return recall(`how-to:${game}`) !== null;
}

export function noteHowToSeen(game: GameName): void {
  remember(`how-to:${game}`, "seen");
}
