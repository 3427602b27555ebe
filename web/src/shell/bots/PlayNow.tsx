/** One tap from the home page into a game against two bots. */
import type { GameName } from "../../net/protocol";
import { act, view, viewWhen } from "../../net/room";
import { Button } from "../../ui/Button";
import { recall } from "../../ui/storage";
import { t } from "../../ui/text";
import { GameArt } from "../art/GameArt";
import { listing } from "../catalogue";
import { useNewRoom } from "../entry/useNewRoom";
import { hasSeenHowTo } from "../howToSeen";
import "./PlayNow.css";

const GAMES: GameName[] = ["figurata", "shapely"];

export function PlayNow() {
  const newRoom = useNewRoom();

  async function play(game: GameName) {
    const code = await newRoom();
    if (!code) return;
    const room = await viewWhen(() => true);
    if (room.code === code) await setUp(game, room.owner);
  }

  return (
    <fieldset class="play-now">
      <legend>{t("Play now against bots")}</legend>
      {GAMES.map((game) => (
        <Button
          key={game}
          kind="secondary"
          style={{ "--fill": `var(--${listing(game).colour})` }}
          onClick={() => play(game)}
        >
          <GameArt game={game} />
          {listing(game).title}
        </Button>
      ))}
    </fieldset>
  );
}

async function setUp(game: GameName, player: string): Promise<void> {
  const name = recall("name")?.trim();
  const refused = !name || (await act({ type: "rename", player, name }));
  await Promise.all([
    refused && act({ type: "rename", player, name: t("Human") }),
    act({ type: "present_by", way: "puppet" }),
    act({ type: "add_bot", strength: "easy" }),
    act({ type: "add_bot", strength: "medium" }),
  ]);
  // A bot presents first, which shows a newcomer how it is done.
  const first = view.value?.players.find(({ bot }) => bot);
  if (first) void act({ type: "reorder", players: [first.id] });
  void act({ type: "start", game, how_to: !hasSeenHowTo(game) });
}
