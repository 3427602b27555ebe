import type { Lobby, WordSource } from "../../net/protocol";
import { t } from "../../ui/text";

/** What a game will do about a list that is too short for it. Null if the list is long enough. */
export function shortfall({ own_words, words_needed }: Lobby, source: WordSource): string | null {
  if (own_words === 0) return null;
  if (source === "alone" && own_words < words_needed)
    return t("This game takes up to {needed} words, so some of yours may come up more than once.", {
      needed: words_needed,
    });
  if (source === "mixed" && 2 * own_words < words_needed)
    return t("Your list is short, so it will be topped up from the deck.");
  return null;
}
