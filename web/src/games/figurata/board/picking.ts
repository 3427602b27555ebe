// A guess in two taps, for a player and for somebody who guesses along.

import { useState } from "preact/hooks";
import { act, isSkipped, play } from "../../../net/room";
import { choicesAlong, guessAlong, guessesAlong, ownGuess } from "../../../sdk/audience";
import { buzz } from "../../../ui/device";
import { playSound } from "../../../ui/sound";
import { t } from "../../../ui/text";
import type { AnyFigurata } from "../people";
import type { Guess, PointAt } from "../protocol";

export interface Picking {
  /** Whether a tap does anything. */
  open: boolean;
  selected: number | null;
  /** The guess that is on its way to the server. */
  sending: number | null;
  /** The guess that the server has. */
  locked: number | null;
  /** The first tap is the guess, so a second must not follow it by accident. */
  oneTap?: boolean;
  tap(number: number): void;
}

interface Pick {
  step: number;
  /** On a shared device, the next player must not find it. */
  seat: number | undefined;
  number: number;
  sent: boolean;
}

/** Undefined for somebody who never guesses. */
export function usePicking(game: AnyFigurata): Picking | undefined {
  const [latest, setPick] = useState<Pick | null>(null);
  const seat = game.you;
  if (!seat && !guessesAlong.value) return undefined;

  const { step } = game;
  const pick = latest?.step === step && latest.seat === seat?.seat ? latest : null;
  const locked = (seat ? ("guess" in seat ? seat.guess : null) : ownGuess.value) ?? null;
  const sending = locked === null && pick?.sent ? pick.number : null;
  const open = locked === null && sending === null && (seat ? seat.can_guess : choicesAlong.value.length > 0);
  const selected = open && pick ? pick.number : null;

  function select(number: number): void {
    setPick({ step, seat: seat?.seat, number, sent: false });
    playSound("tap");
    if (seat && game.game !== "figurata") void play<PointAt>({ type: "point", number });
  }

  async function commit(number: number): Promise<void> {
    const sent = { step, seat: seat?.seat, number, sent: true };
    setPick(sent);
    playSound("drop");
    buzz(30);
    const refusal = await (seat ? act<Guess>({ type: "guess", step, number }) : guessAlong(number));
    if (refusal) setPick((now) => (now === sent ? { ...sent, sent: false } : now));
  }

  function tap(number: number): void {
    if (!open) return;
    if (number === selected) void commit(number);
    else select(number);
  }

  return { open, selected, sending, locked, tap };
}

/** What to tell a guesser who has nothing more to do in this figure. */
export function outOfHands(picking: Picking | undefined): string | undefined {
  if (picking?.locked) return t("You locked in number {number}", { number: picking.locked });
  if (isSkipped.value) return t("The host went on without you");
  return picking?.sending ? t("Sending number {number}…", { number: picking.sending }) : undefined;
}
