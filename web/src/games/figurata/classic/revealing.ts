// The beats of a reveal, and their sounds. They only dress up a view that is already complete.
import { useEffect } from "preact/hooks";
import { ownGuessFor, resultOnShow } from "../../../sdk/audience";
import { announce } from "../../../ui/announce";
import { buzz } from "../../../ui/device";
import { playTableSound } from "../../../ui/sound";
import { list, t } from "../../../ui/text";
import { useBeat } from "../hooks";
import { nameOf } from "../people";
import type { FigurataReveal, FigurataView } from "../protocol";

export const PICKS_SHOWN = 1;
export const FLIPPED = 2;
export const POINTS_FLY = 3;
export const SCORED = 4;
const MOMENTS = [0.7, 1.8, 2.4, 3.05];

export function finders({ guesses }: FigurataReveal): number[] {
  return guesses.filter(({ right }) => right).map(({ seat }) => seat);
}

/** F12: the seats that this figure gives a point. */
export function scorers(game: FigurataView, reveal: FigurataReveal): number[] {
  return reveal.presenter_scored ? [...finders(reveal), game.presenter] : [];
}

export function useRevealBeat(game: FigurataView, reveal: FigurataReveal): number {
  const beat = useBeat(MOMENTS, game.step);
  useEffect(() => {
    const scoring = scorers(game, reveal);
    if (beat === 0) playTableSound("deal");
    if (beat === PICKS_SHOWN) {
      playTableSound("flip");
      playTableSound("drumroll");
    }
    if (beat === FLIPPED) playTableSound(scoring.length ? "right" : "wrong");
    if (beat === FLIPPED && ownGuessFor(resultOnShow.peek()) === reveal.number) buzz(40);
    if (beat !== SCORED || !scoring.length) return;
    playTableSound("point");
    if (game.you && scoring.includes(game.you.seat)) buzz(40);
    const totals = scoring.map((seat) => `${nameOf(seat)} ${game.scores[seat]}`);
    announce(t("New scores: {scores}", { scores: list(totals) }));
  }, [beat, game.step]);
  return beat;
}
