/** Loads the games' own screens, which the join page does without. */
import { signal } from "@preact/signals";
import type { GameName } from "../../net/protocol";
import type { GameScreens } from "../../ui/game";
import { GAME_NAMES } from "../catalogue";
import { Broken } from "../entry/notices";
import { gameName } from "./current";

const figurata = () => import("../../games/figurata");
const LOADERS: Record<GameName, () => Promise<{ default: GameScreens }>> = {
  figurata,
  "figurata-teams": figurata,
  shapely: () => import("../../games/shapely"),
};

const screens = signal<Partial<Record<GameName, GameScreens | "failed">>>({});

/** Fetches every game, the chosen one first, so that none waits for the network when it starts. */
export async function prefetchGames(): Promise<void> {
  for (const game of new Set([gameName.peek(), ...GAME_NAMES])) {
    const loaded = await LOADERS[game]().catch(() => undefined);
    screens.value = { ...screens.peek(), [game]: loaded?.default ?? "failed" };
  }
}

/** One of the current game's components. */
export function GamePart({ part }: { part: keyof GameScreens }) {
  const loaded = screens.value[gameName.value];
  if (loaded === "failed") return <Broken />;
  const Part = loaded?.[part];
  return Part ? <Part /> : null;
}
