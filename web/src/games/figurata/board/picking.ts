// A guess in two taps, for a player and for a guest who guesses along.
import { useState } from "preact/hooks";
import { act, play, view } from "../../../net/room";
import { buzz } from "../../../ui/device";
import { playSound } from "../../../ui/sound";
import type { AnyFigurata } from "../people";

export interface Picking {
  /** Whether a tap does anything. */
  open: boolean;
  selected: number | null;
  /** The guess that was made, from the moment that it is sent. */
  locked: number | null;
  tap(number: number): void;
}

interface Pick {
  step: number;
  number: number;
  sent: boolean;
}

/** Undefined for somebody who never guesses. */
export function usePicking(game: AnyFigurata): Picking | undefined {
  const [latest, setPick] = useState<Pick | null>(null);
  const room = view.value;
  const seat = game.you;
  if (!seat && room?.you?.role !== "audience") return undefined;

  const { step } = game;
  const pick = latest?.step === step ? latest : null;
  const entered = seat ? ("guess" in seat ? seat.guess : null) : room?.you?.guess;
  const locked = entered ?? (pick?.sent ? pick.number : null);
  const open = locked === null && (seat ? seat.can_guess : Boolean(room?.match?.choices.length));
  const selected = open && pick ? pick.number : null;

  function select(number: number): void {
    setPick({ step, number, sent: false });
    playSound("tap");
    if (seat && game.game === "figurata-teams") void play({ type: "point", number });
  }

  async function commit(number: number): Promise<void> {
    const sent = { step, number, sent: true };
    setPick(sent);
    playSound("drop");
    buzz(30);
    const refusal = await act(
      seat ? { type: "guess", step, number } : { type: "guess_along", step, choice: number },
    );
    if (refusal) setPick((now) => (now === sent ? { ...sent, sent: false } : now));
  }

  function tap(number: number): void {
    if (!open) return;
    if (number === selected) void commit(number);
    else select(number);
  }

  return { open, selected, locked, tap };
}
