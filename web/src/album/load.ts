/** Fetches the album's code, and with it each game's reader of scoresheets. */
import type { MomentReader } from "../sdk/moments";
import { GAMES } from "../shell/gameList";

/** By the game's name. It is filled before any part of the album is drawn. */
export const momentReaders = new Map<string, MomentReader>();

export async function loadAlbum() {
  const readers = GAMES.map(async ({ name, album }) => album && momentReaders.set(name, await album()));
  const [parts] = await Promise.all([import("./index"), ...readers]);
  return parts;
}
