/** Lowball's descriptor. It is part of every page, so the screens and the album's pictures load later. */
import { defineGame } from "../../sdk/game";
import { t } from "../../ui/text";
import { FACTS } from "./protocol";

export default [
  defineGame({
    ...FACTS.lowball,
    title: () => "Lowball",
    blurb: () => t("Bid a number in secret. The lowest that nobody else bids wins."),
    colour: "leaf",
    screens: async () => (await import("./screens")).screens,
    album: async () => (await import("./moments")).readMoments,
  }),
];
