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
  /** What to draw if the screens cannot be fetched. Without it, a request to reload. */
  fallback?: ComponentChildren;
}

/** Draws nothing until the game's screens have come. */
export function WithScreens({ game = currentGame.value, children, fallback = <Broken /> }: Props) {
  const screens = loaded.value[game.name];
  if (screens === "failed") return <>{fallback}</>;
  return <>{screens && children(screens)}</>;
}
