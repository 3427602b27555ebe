/** Loads the games' own screens, which the join page does without. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Game, Screens } from "../../sdk/game";
import { Broken } from "../entry/notices";
import { GAMES } from "../gameList";
import { currentGame } from "./current";

const loaded = signal<Record<string, Screens | "failed">>({});

/** Fetches every game, the chosen one first, so that none waits for the network when it starts. */
export async function prefetchGames(): Promise<void> {
  for (const game of new Set([currentGame.peek(), ...GAMES])) {
    const screens = await game.screens().catch(() => "failed" as const);
    loaded.value = { ...loaded.peek(), [game.name]: screens };
  }
}

/** Undefined until they have come. */
export function screensOf(game: Game): Screens | undefined {
  const screens = loaded.value[game.name];
  return screens === "failed" ? undefined : screens;
}

interface Props {
  game?: Game;
  children: (screens: Screens) => ComponentChildren;
}

/** Draws nothing until the game's screens have come, and asks for a reload if they cannot. */
export function WithScreens({ game = currentGame.value, children }: Props) {
  const screens = loaded.value[game.name];
  if (screens === "failed") return <Broken />;
  return <>{screens && children(screens)}</>;
}
