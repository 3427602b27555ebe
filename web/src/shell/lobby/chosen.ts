/** The chosen game's options, with any change that is still on its way, so that quick changes add up. */
import { signal } from "@preact/signals";
import type { GameName, Lobby } from "../../net/protocol";
import { act } from "../../net/room";
import { room } from "../room/current";

type Options = Lobby["options"];

const unanswered = signal<{ game: GameName; options: Options } | null>(null);

export function chosenOptions(lobby: Lobby): Options {
  return unanswered.value?.game === room.value.settings.game ? unanswered.value.options : lobby.options;
}

/** Gives a function that changes some of these options and keeps the rest. */
export function changer<Kind extends Options>(options: Kind) {
  return async (changes: Partial<Kind>) => {
    const sent = { game: room.value.settings.game, options: { ...options, ...changes } };
    unanswered.value = sent;
    await act({ type: "configure", game: sent.game, options: { ...(sent.options as Options) } });
    if (unanswered.value === sent) unanswered.value = null;
  };
}
