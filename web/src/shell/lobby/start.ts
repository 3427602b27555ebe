/** Starting the chosen game, from the lobby or from the results. */
import { computed, signal } from "@preact/signals";
import type { GameName, Lobby } from "../../net/protocol";
import { act } from "../../net/room";
import { room } from "../room/current";

/** A game opens with its how-to until this host has started it once, or says otherwise. */
const skipsHowTo = signal<Partial<Record<GameName, boolean>>>({});

export const showsHowTo = computed(() => !skipsHowTo.value[room.value.settings.game]);

export function setHowTo(shown: boolean): void {
  skipsHowTo.value = { ...skipsHowTo.value, [room.value.settings.game]: !shown };
}

export async function startGame(
  lobby: Lobby,
  { split = false, howTo = showsHowTo.value } = {},
): Promise<void> {
  const { game } = room.value.settings;
  const refused = await act({ type: "start", game, options: { ...lobby.options }, split, how_to: howTo });
  if (!refused) setHowTo(false);
}
