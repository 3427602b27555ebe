import { defineGame } from "../../sdk/game";
import { t } from "../../ui/text";
import { ClassicArt, TeamsArt, TogetherArt } from "./Art";
import { FACTS } from "./protocol";

const album = async () => (await import("./album/moments")).readMoments;

export default [
  defineGame({
    ...FACTS.figurata,
    title: () => "Figurata",
    way: () => t("Each for themselves"),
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
    way: () => t("In teams"),
    blurb: () => t("Pose figure after figure for your team, against the clock."),
    colour: "violet",
    Art: TeamsArt,
    hasPosing: true,
    screens: async () => (await import("./screens")).teams,
    album,
  }),
  defineGame({
    ...FACTS["figurata-together"],
    title: () => t("Figurata together"),
    way: () => t("Together"),
    blurb: () => t("Pose for each other against the clock, and earn three stars as one team."),
    colour: "pink",
    Art: TogetherArt,
    hasPosing: true,
    screens: async () => (await import("./screens")).together,
    album,
  }),
];
