import { useState } from "preact/hooks";
import { act } from "../../../net/room";
import { sharedDevice } from "../../../net/sharing";
import { choicesAlong, guessAlong } from "../../../sdk/audience";
import { playSound } from "../../../ui/sound";
import type { PickSlot } from "../protocol";
import type { AnyView } from "../selectors";

export interface Picking {
  /** The slots that can be picked. */
  readonly among: readonly number[];
  /** A pick shows at once, before the server has it. */
  readonly picked: number | null;
  /** A pick passes a shared device on, so there a tap only selects, and `lock` sends. */
  readonly needsLock: boolean;
  readonly isTentative: boolean;
  readonly isSending: boolean;
  pick(slot: number): void;
  lock(): void;
}

interface Tapped {
  step: number;
  slot: number;
  sent: boolean;
}

/** `confirmed` is the pick that the server has. */
export function usePicking(game: AnyView, confirmed: number | null): Picking {
  const { step, you } = game;
  const [latest, setLatest] = useState<Tapped | null>(null);
  const among = you?.can_pick ?? choicesAlong.value;
  const needsLock = sharedDevice.value !== null && among.length > 0;
  const tapped = latest?.step === step && (latest.sent || needsLock) ? latest : null;
  const isTentative = !!tapped && !tapped.sent;

  async function send(slot: number): Promise<void> {
    const mine = { step, slot, sent: true };
    setLatest(mine);
    await (you ? act<PickSlot>({ type: "pick", slot, step }) : guessAlong(slot));
    setLatest((now) => (now === mine ? null : now));
  }

  return {
    among,
    picked: tapped?.slot ?? confirmed,
    needsLock,
    isTentative,
    isSending: !!tapped?.sent && tapped.slot !== confirmed,
    pick(slot) {
      playSound("tap");
      if (needsLock) setLatest({ step, slot, sent: false });
      else void send(slot);
    },
    lock() {
      if (isTentative) void send(tapped.slot);
    },
  };
}
