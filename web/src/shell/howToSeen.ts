/** Which games this device has been shown how to play. */
import { recall, remember } from "../browser/storage";

export function hasSeenHowTo(game: string): boolean {
  return recall(`how-to:${game}`) !== null;
}

export function noteHowToSeen(game: string): void {
  remember(`how-to:${game}`, "seen");
}
