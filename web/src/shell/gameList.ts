/** The games on offer. */
import * as folders from "../games/registry";
import type { Game } from "../sdk/game";

export const GAMES: readonly Game[] = Object.values(folders).flat();

export const FEATURED_GAMES = GAMES.filter(({ featured }) => featured);

export function gameCalled(name: string): Game {
  const game = GAMES.find((each) => each.name === name);
  if (!game) throw new Error(`games/registry.ts has no game called ${name}`);
  return game;
}
