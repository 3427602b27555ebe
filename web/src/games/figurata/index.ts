import { defineGame } from "../../sdk/game";
import { t } from "../../ui/text";
import { ClassicArt, TeamsArt } from "./Art";
import { FACTS } from "./protocol";

const album = async () => (await import("./album/moments")).readMoments;

export default [
  defineGame({
    ...FACTS.figurata,
    title: () => "Figurata",
    blurb: () => t("Bend your body into a figure. The others race to find its card."),
    colour: "tomato",
    Art: ClassicArt,
    featured: true,
    hasPosing: true,
    screens: async () => (await import("./screens")).classic,
    album,
  }),
  defineGame({
    ...FACTS["figurata-teams"],
    title: () => t("Figurata in teams"),
    blurb: () => t("Pose figure after figure for your team, against the clock."),
    colour: "violet",
    Art: TeamsArt,
    hasPosing: true,
    screens: async () => (await import("./screens")).teams,
    album,
  }),
];
