// Bots may not know the host's own words.
import { view } from "../../net/room";
import { BotNote } from "../../sdk/BotNote";
import { t } from "../../ui/text";

export function BotAdvice() {
  const room = view.value;
  if (!room?.lobby?.own_words || room.settings.words === "deck") return null;
  return (
    <BotNote
      text={t(
        "Bots know everyday English nouns. If one of your words is new to them, they say so and do their best.",
      )}
    />
  );
}
