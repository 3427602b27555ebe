import { useEffect, useRef } from "preact/hooks";
import { holder } from "../../net/room";
import { announce } from "../../ui/announce";
import { buzz } from "../../ui/device";
import { playTableSound } from "../../ui/sound";
import { t } from "../../ui/text";
import { type AnyView, isCrowd, isLastCall } from "./selectors";

/** What is heard and felt as a game goes on. The reveal and the tally have their own staging. */
export function useCues(game: AnyView): void {
  useEffect(() => {
    const { you, phase } = game;
    if (phase === "make") playTableSound("start");
    if (phase === "guess" || phase === "discard") playTableSound("deal");
    if (you && (you.can_build || you.can_pick.length > 0 || you.can_discard)) buzz();
  }, [game.step]);

  const lastCall = isLastCall(game);
  useEffect(() => {
    if (!lastCall) return;
    playTableSound("turn");
    if (game.you && game.waiting_for.includes(game.you.seat)) buzz();
  }, [lastCall]);

  const before = useRef(game);
  useEffect(() => {
    const { step, waiting_for } = before.current;
    before.current = game;
    const movers = step === game.step ? waiting_for.filter((seat) => !game.waiting_for.includes(seat)) : [];
    if (movers.length === 0 || game.phase === "reveal" || game.phase === "tally") return;
    playTableSound("pop");
    if (game.phase !== "make" || isCrowd(game)) return;
    for (const seat of movers) announce(t("{name} has finished.", { name: holder(seat).name }));
  }, [game]);
}
