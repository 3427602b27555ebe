import { defineGame } from "../../sdk/game";
import { t } from "../../ui/text";
import { Art, CrowdArt, TogetherArt } from "./Art";
import { FACTS } from "./protocol";

const album = async () => (await import("./moments")).readMoments;
const wordPacks = async () => (await import("./wordPacks")).WORD_PACKS;

export default [
  defineGame({
    ...FACTS.shapely,
    title: () => "Shapely",
    way: () => t("Each for themselves"),
    blurb: () => t("Build a secret word from a few odd pieces. The others guess what it is."),
    colour: "teal",
    Art,
    featured: true,
    screens: async () => (await import("./screens")).rivals,
    album,
    wordPacks,
  }),
  defineGame({
    ...FACTS["shapely-together"],
    title: () => t("Shapely together"),
    way: () => t("Together"),
    blurb: () => t("Build words for each other from fewer and fewer pieces. Can you earn three stars?"),
    colour: "sky",
    Art: TogetherArt,
    screens: async () => (await import("./screens")).together,
    album,
    wordPacks,
  }),
  defineGame({
    ...FACTS["shapely-crowd"],
    title: () => t("Shapely at one big table"),
    way: () => t("One big table"),
    blurb: () => t("Everybody builds a secret word, and everybody guesses every shape."),
    colour: "leaf",
    Art: CrowdArt,
    screens: async () => (await import("./screens")).crowd,
    album,
    wordPacks,
  }),
];
