// Bots cannot see somebody who presents in person.
import type { Player, Way } from "../../net/protocol";
import { isHost } from "../../net/room";
import { peopleHere } from "../../net/sharing";
import { BotNote } from "../../sdk/BotNote";
import { Button } from "../../ui/Button";
import { list, t } from "../../ui/text";
import { presentBy } from "./presenter/way";

const MOST_NAMES = 3;

export function BotAdvice({ players }: { players: Player[] }) {
  const unseen = players.filter(({ way }) => way === "in_person");
  const unseenHere = peopleHere.value.filter(({ id }) => unseen.some((player) => player.id === id));
  function presentAllBy(way: Way) {
    for (const { id } of unseenHere) presentBy(way, id);
  }
  if (unseenHere.length > 0) {
    return (
      <BotNote text={t("Bots can’t see you when you present in person, and would guess blind.")}>
        <div class="room-buttons">
          <Button kind="secondary" onClick={() => presentAllBy("puppet")}>
            {t("Use the puppet")}
          </Button>
          <Button kind="secondary" onClick={() => presentAllBy("camera")}>
            {t("Use the camera")}
          </Button>
        </div>
      </BotNote>
    );
  }
  if (unseen.length === 0 || !isHost.value) return null;
  const names = unseen.map(({ name }) => name);
  return (
    <BotNote
      text={t("Bots can’t see anybody who presents in person. The camera or the puppet would help: {names}", {
        names: list(names, MOST_NAMES),
      })}
    />
  );
}
