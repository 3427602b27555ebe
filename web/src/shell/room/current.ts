/** The room as the shell's screens read it. They are only on the page while there is a view. */

import { computed } from "@preact/signals";
import type { Player, View } from "../../net/protocol";
import { view } from "../../net/room";
import { gameCalled } from "../gameList";

let last: View;

/** It keeps the last view, for the screens that redraw once more as the page leaves the room. */
export const room = computed(() => {
  last = view.value ?? last;
  return last;
});

export function playerById(id: string | null | undefined): Player | undefined {
  return room.value.players.find((player) => player.id === id);
}

export function playersById(ids: readonly string[]): Player[] {
  return ids.flatMap((id) => playerById(id) ?? []);
}

/** Undefined for a watcher, and for an owner who only hosts. */
export const me = computed(() => playerById(room.value.you?.id));

export const isOwner = computed(() => room.value.you?.id === room.value.owner);

/** A table can reach its `results` while others still play. */
export const stage = computed(() => {
  const { match } = room.value;
  if (!match) return "lobby";
  if (match.briefing) return "briefing";
  return match.tables[match.table]?.winners.length ? "results" : "game";
});

/** The game that the lobby has picked. */
export const chosenGame = computed(() => gameCalled(room.value.settings.game));

/** The game on show, or else the chosen one. */
export const currentGame = computed(() => gameCalled(room.value.game?.game ?? room.value.settings.game));
