/** Starting the chosen game, from the lobby or from the results. */
import { computed, signal } from "@preact/signals";
import type { Lobby } from "../../net/protocol";
import { act } from "../../net/room";
import type { Game } from "../../sdk/game";
import { t, tn } from "../../ui/text";
import { familyOf } from "../gameList";
import { chosenGame, playerById, room } from "../room/current";
import { chosenOptions } from "./chosenOptions";

/** A game opens with its how-to until this host has started it once, or says otherwise. */
const skipsHowTo = signal<Record<string, boolean>>({});

export const showsHowTo = computed(() => !skipsHowTo.value[room.value.settings.game]);

export function setHowTo(shown: boolean): void {
  skipsHowTo.value = { ...skipsHowTo.value, [room.value.settings.game]: !shown };
}

export const present = computed(() => room.value.players.filter(({ connected }) => connected).length);

/** A split also seats those who have only just gone offline. */
export const expected = computed(() => room.value.lobby?.split.reduce((sum, size) => sum + size, 0) ?? 0);

export const tablesFor = ({ seats }: Game): number =>
  present.value <= seats.max ? 1 : Math.ceil(Math.max(present.value, expected.value) / seats.max);

/** A way to play for more people than its family's first seats. */
export const isBigTable = (game: Game): boolean =>
  game.seats.min > (familyOf(game)[0]?.seats.max ?? Infinity);

/** Whether the main button seats everybody at several tables. Friends are not split for one who is offline. */
export function seatsAtTables({ split, arranged, max_seats }: Lobby): boolean {
  const wantsTables = (arranged || room.value.settings.kind === "class") && !isBigTable(chosenGame.value);
  return split.length > 1 && (present.value > max_seats || wantsTables);
}

/** A class's big table is started as a split into one, which seats the pupil whose phone has locked. */
export function seatsWholeClass({ split }: Lobby): boolean {
  return room.value.settings.kind === "class" && isBigTable(chosenGame.value) && split.length === 1;
}

/** Whether the main button asks for a split. */
export const splits = (lobby: Lobby): boolean => seatsAtTables(lobby) || seatsWholeClass(lobby);

/** For a group that can play at one big table or at several: the one of the two that is not chosen. */
export function otherSeating(): Game | undefined {
  const chosen = chosenGame.value;
  const [usual, ...others] = familyOf(chosen);
  const big = others.find(
    (game) => isBigTable(game) && game.seats.min <= present.value && tablesFor(game) === 1,
  );
  return big && (chosen === big ? usual : chosen === usual ? big : undefined);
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

/** If something stands in the way, the lobby then has that game chosen, and says what. */
export async function chooseAndStart({ name }: Game): Promise<void> {
  if (await act({ type: "configure", game: name, fit_game: false })) return;
  const { lobby } = room.value;
  if (lobby && obstacle(lobby) === null) await startGame(lobby, { split: splits(lobby) });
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
