/** One tap from the home page into a game against two bots. */

import { recall } from "../../browser/storage";
import { act, view, viewWhen } from "../../net/room";
import type { Game } from "../../sdk/game";
import { Button } from "../../ui/Button";
import { t } from "../../ui/text";
import { GameArt } from "../art/GameArt";
import { useNewRoom } from "../entry/useNewRoom";
import { FEATURED_GAMES } from "../gameList";
import { hasSeenHowTo } from "../howToSeen";
import "./PlayNow.css";

export function PlayNow() {
  const newRoom = useNewRoom();

  async function play(game: Game) {
    const code = await newRoom();
    if (!code) return;
    const room = await viewWhen(() => true);
    if (room.code === code) await setUp(game.name, room.owner);
  }

  return (
    <fieldset class="play-now">
      <legend>{t("Play now against bots")}</legend>
      {FEATURED_GAMES.map((game) => (
        <Button
          key={game.name}
          kind="secondary"
          style={{ "--fill": `var(--${game.colour})` }}
          onClick={() => play(game)}
        >
          <GameArt game={game} />
          {game.title()}
        </Button>
      ))}
    </fieldset>
  );
}

async function setUp(game: string, player: string): Promise<void> {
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
