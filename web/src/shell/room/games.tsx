/** The games on offer: how the shell names each, and where its screens come from. */
import { signal } from "@preact/signals";
import type { GameName } from "../../net/protocol";
import type { GameScreens } from "../../ui/game";
import { t } from "../../ui/text";
import type { Colour } from "../art/Piece";
import { Broken } from "../entry/notices";
import { gameName } from "./current";

interface Listing {
  title: string;
  blurb: string;
  players: string;
  colour: Colour;
}

export const GAME_NAMES: GameName[] = ["figurata", "figurata-teams", "shapely"];

export function listing(game: GameName): Listing {
  switch (game) {
    case "figurata":
      return {
        title: "Figurata",
        blurb: t("Bend your body into a figure. The others race to find it among 25."),
        players: t("{least} to {most} players", { least: 3, most: 16 }),
        colour: "tomato",
      };
    case "figurata-teams":
      return {
        title: t("Figurata in teams"),
        blurb: t("Pose figure after figure for your team, against the clock."),
        players: t("{least} to {most} players", { least: 6, most: 16 }),
        colour: "violet",
      };
    case "shapely":
      return {
        title: "Shapely",
        blurb: t("Build a secret word from a few odd pieces. The others guess what it is."),
        players: t("{least} to {most} players", { least: 3, most: 6 }),
        colour: "teal",
      };
  }
}

export function teamName(team: number): string {
  return team === 0 ? t("Team Sun") : t("Team Moon");
}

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
