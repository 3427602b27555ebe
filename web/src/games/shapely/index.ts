import { defineGame } from "../../sdk/game";
import { t } from "../../ui/text";
import { Art } from "./Art";
import { FACTS } from "./protocol";

export default [
  defineGame({
    ...FACTS.shapely,
    title: () => "Shapely",
    blurb: () => t("Build a secret word from a few odd pieces. The others guess what it is."),
    colour: "teal",
    Art,
    featured: true,
    screens: async () => (await import("./screens")).screens,
    album: async () => (await import("./moments")).readMoments,
  }),
];
