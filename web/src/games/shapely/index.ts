import { defineGame } from "../../sdk/game";
import { t } from "../../ui/text";
import { Art } from "./Art";
import { SEATS } from "./protocol";

export default [
  defineGame({
    name: "shapely",
    title: () => "Shapely",
    blurb: () => t("Build a secret word from a few odd pieces. The others guess what it is."),
    seats: SEATS.shapely,
    colour: "teal",
    Art,
    featured: true,
    printable: true,
    takesOwnWords: true,
    screens: async () => (await import("./screens")).screens,
    album: async () => (await import("./moments")).readMoments,
  }),
];
