// A device that several people share: who is on it, who holds it, and whether its cover is down.
import { computed, signal } from "@preact/signals";
import type { Move, Ready, Refusal } from "./protocol";
import { actAs, holder, view, type WithoutStep } from "./room";

const LIFT_WITHIN_MS = 5000;

/** The guest who joined on this device, if they play, and their companions. */
export const peopleHere = computed(() => {
  const { players = [], you } = view.value ?? {};
  return players.filter(({ id, shares }) => you && (id === you.id || shares === you.id));
});

/** Null unless several at the table on show play on this device. */
export const sharedDevice = computed(() => view.value?.you?.device ?? null);

/** This shared device's seats that the game waits for. */
export const awaitedHere = computed(
  () => sharedDevice.value?.seats.filter((seat) => view.value?.game?.waiting_for.includes(seat)) ?? [],
);

const seatOnShow = computed(() => view.value?.you?.seat ?? null);
/** It is never stored, so a reload or another tab starts covered. */
const lifted = signal<number | null>(null);
/** When the others have left the device, the last one may not be the one who has it in their hand. */
const wasShared = signal(false);

/** Whether the page has a seat's secrets, which that player has yet to ask for. */
export const isCovered = computed(
  () => wasShared.value && seatOnShow.value !== null && seatOnShow.value !== lifted.value,
);

export async function takeDevice(seat: number): Promise<void> {
  lifted.value = seat;
  if (!sharedDevice.peek()) return;
  const step = view.peek()?.game?.step ?? -1;
  const coverAgain = () => {
    if (lifted.peek() === seat) lifted.value = null;
  };
  // By the time a dead line comes back, somebody else may be looking.
  const patience = setTimeout(coverAgain, LIFT_WITHIN_MS);
  const refused = await actAs(holder(seat).player, { type: "take_device", step });
  clearTimeout(patience);
  if (refused) coverAgain();
}

/** The secrets go at once, on a dead line too. */
export function putDown(): void {
  const seat = lifted.peek() ?? seatOnShow.peek();
  lifted.value = null;
  if (seat !== null) void actAs(holder(seat).player, { type: "put_down" });
}

/** A move in the step that is on the screen, for a seat on this device that need not hold it. */
export function playFor<M extends Move = Ready>(
  seat: number,
  move: WithoutStep<NoInfer<M>>,
): Promise<Refusal | null> {
  return actAs<Move>(holder(seat).player, { ...move, step: view.peek()?.game?.step ?? -1 });
}

/** Everybody on this shared device has seen the result that is on show. */
export function readyAll(): void {
  for (const seat of awaitedHere.peek()) void playFor(seat, { type: "ready" });
}

view.subscribe((now) => {
  if (now?.you?.device) wasShared.value = true;
  else if (!now?.match || now.match.over) wasShared.value = false;
});

let lastOnShow: number | null = null;
seatOnShow.subscribe((seat) => {
  if (lastOnShow === lifted.peek()) lifted.value = null;
  lastOnShow = seat;
});

// Whoever wakes the device may be somebody else.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && sharedDevice.peek()) lifted.value = null;
});
