/** The chosen game's options, with any change that is still on its way, so that quick changes add up. */
import { signal } from "@preact/signals";
import type { Lobby, Options } from "../../net/protocol";
import { act } from "../../net/room";
import { room } from "../room/current";

const unanswered = signal<{ game: string; options: Options } | null>(null);

export function chosenOptions(lobby: Lobby): Options {
  return unanswered.value?.game === room.value.settings.game ? unanswered.value.options : lobby.options;
}

/** Changes some of these options and keeps the rest. */
export async function changeOptions(options: Options, changes: Options): Promise<void> {
  const sent = { game: room.value.settings.game, options: { ...options, ...changes } };
  unanswered.value = sent;
  await act({ type: "configure", ...sent });
  if (unanswered.value === sent) unanswered.value = null;
}
