/** The games on offer, as the shell names them. */
import type { GameName } from "../net/protocol";
import { t } from "../ui/text";
import type { Colour } from "./art/Piece";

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
