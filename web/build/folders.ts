/** Where the build reads and writes. Games are found here by their folders, so that no step names one. */

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PYTHON_PACKAGE = fileURLToPath(new URL("../../src/shapeparty", import.meta.url));
export const CLIENT_SOURCE = fileURLToPath(new URL("../src", import.meta.url));
export const NODE_MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));

/** Every `root/games/GAME/path` that exists, in the order of the games' names. */
export function inEachGame(root: string, path: string): { game: string; path: string }[] {
  const games = join(root, "games");
  return readdirSync(games)
    .sort()
    .map((game) => ({ game, path: join(games, game, path) }))
    .filter((found) => existsSync(found.path));
}
