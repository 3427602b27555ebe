/** A bot that does not know a word says so. */
import { useLayoutEffect } from "preact/hooks";
import type { BotStumped } from "../../net/protocol";
import { seats, stumped } from "../../net/room";
import { deckWord, list, t } from "../../ui/text";
import { toast } from "../../ui/toast";

const MOST_WORDS = 4;

export function useStumpedBots(): void {
  useLayoutEffect(() => {
    stumped.value = null;
    return stumped.subscribe((admission) => admission && toast(sentence(admission)));
  }, []);
}

function sentence({ player, words, making }: BotStumped): string {
  const name = seats.value.find((holder) => holder.player === player)?.name ?? "";
  const values = { name, words: list(words.map(deckWord), MOST_WORDS) };
  return making
    ? t("{name} could not picture “{words}”, and built something else.", values)
    : t("The bots will do their best, but this is new to them: {words}", values);
}
