/** The games on offer. */
import * as folders from "../games/registry";
import type { Game } from "../sdk/game";

/** By folder: the ways to play one game. The first gives them all its name and picture. */
export const FAMILIES: readonly (readonly Game[])[] = Object.values(folders);

export const GAMES = FAMILIES.flat();

export const FEATURED_GAMES = GAMES.filter(({ featured }) => featured);

export const familyOf = (game: Game): readonly Game[] => FAMILIES.find((ways) => ways.includes(game)) ?? [];

export function gameCalled(name: string): Game {
  const game = GAMES.find((each) => each.name === name);
  if (!game) throw new Error(`games/registry.ts has no game called ${name}`);
  return game;
}
