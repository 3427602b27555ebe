/** What the lobby should know about the bots that will play. */
import { presentBy } from "../../games/figurata/presenter/way";
import type { Lobby, Player } from "../../net/protocol";
import { isHost } from "../../net/room";
import { Button } from "../../ui/Button";
import { list, t } from "../../ui/text";
import { playersById, room } from "../room/current";
import "./BotNotes.css";

const MOST_NAMES = 3;

export function BotNotes({ lobby }: { lobby: Lobby }) {
  const { game, words } = room.value.settings;
  const lineup = playersById(lobby.lineup);
  if (!lineup.some(({ bot }) => bot)) return null;
  if (game !== "shapely") return <Unseen players={lineup.filter(({ way }) => way === "in_person")} />;
  if (words === "deck" || lobby.own_words === 0) return null;
  return (
    <p class="bot-note paper">
      {t(
        "Bots know everyday English nouns. If one of your words is new to them, they say so and do their best.",
      )}
    </p>
  );
}

function Unseen({ players }: { players: Player[] }) {
  if (players.some(({ id }) => id === room.value.you?.id)) {
    return (
      <div class="bot-note paper">
        <p>{t("Bots can’t see you when you present in person, and would guess blind.")}</p>
        <div class="room-buttons">
          <Button kind="secondary" onClick={() => presentBy("puppet")}>
            {t("Use the puppet")}
          </Button>
          <Button kind="secondary" onClick={() => presentBy("camera")}>
            {t("Use the camera")}
          </Button>
        </div>
      </div>
    );
  }
  if (players.length === 0 || !isHost.value) return null;
  const names = players.map(({ name }) => name);
  return (
    <p class="bot-note paper">
      {t("Bots can’t see anybody who presents in person. The camera or the puppet would help: {names}", {
        names: list(names, MOST_NAMES),
      })}
    </p>
  );
}
