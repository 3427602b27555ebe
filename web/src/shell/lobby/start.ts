/** Starting the chosen game, from the lobby or from the results. */
import { computed, signal } from "@preact/signals";
import type { Lobby } from "../../net/protocol";
import { act } from "../../net/room";
import { t, tn } from "../../ui/text";
import { playerById, room } from "../room/current";
import { chosenOptions } from "./chosenOptions";

/** A game opens with its how-to until this host has started it once, or says otherwise. */
const skipsHowTo = signal<Record<string, boolean>>({});

export const showsHowTo = computed(() => !skipsHowTo.value[room.value.settings.game]);

export function setHowTo(shown: boolean): void {
  skipsHowTo.value = { ...skipsHowTo.value, [room.value.settings.game]: !shown };
}

/** Whether the main button seats everybody at several tables. Friends are not split for one who is offline. */
export function seatsAtTables({ split, arranged, max_seats }: Lobby): boolean {
  const { players, settings } = room.value;
  const isCrowded = players.filter(({ connected }) => connected).length > max_seats;
  return split.length > 1 && (isCrowded || arranged || settings.kind === "class");
}

/** Those whom the main button would seat. */
export function toBeSeated(lobby: Lobby): string[] {
  return seatsAtTables(lobby) ? lobby.tables.flat() : lobby.lineup;
}

let starting = false;

export async function startGame(
  lobby: Lobby,
  { split = false, howTo = showsHowTo.value } = {},
): Promise<void> {
  if (starting) return;
  starting = true;
  const { game } = room.value.settings;
  const refused = await act({
    type: "start",
    game,
    options: { ...chosenOptions(lobby) },
    split,
    shuffle: true,
    how_to: howTo,
  });
  starting = false;
  if (!refused) setHowTo(false);
}

/** Why the game cannot start yet. */
export function obstacle(lobby: Lobby): string | null {
  if (seatsAtTables(lobby)) return lobby.split_blocker;
  const { blocker, lineup, min_seats } = lobby;
  const missing = min_seats - lineup.length;
  if (missing <= 0) return blocker;
  return tn(missing, "This game needs {count} more player.", "This game needs {count} more players.");
}

/** What the room is waiting for, for those who cannot start the game. */
export function waitingLine(lobby: Lobby): string {
  const host = playerById(room.value.host);
  return (
    obstacle(lobby) ??
    (host
      ? t("Waiting for {name} to start the game", { name: host.name })
      : t("Waiting for the host to start the game"))
  );
}
