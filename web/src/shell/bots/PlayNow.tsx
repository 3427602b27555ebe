/** One tap from the home page into a game against two bots. */
import { useState } from "preact/hooks";
import { createRoom } from "../../net/http";
import type { GameName, View } from "../../net/protocol";
import { act, view } from "../../net/room";
import { keepToken } from "../../net/tokens";
import { Button } from "../../ui/Button";
import { recall } from "../../ui/storage";
import { t } from "../../ui/text";
import { toast } from "../../ui/toast";
import { listing } from "../catalogue";
import { reason } from "../entry/notices";
import { go } from "../route";
import "./PlayNow.css";

const GAMES: GameName[] = ["figurata", "shapely"];

export function PlayNow() {
  const [busy, setBusy] = useState(false);

  async function play(game: GameName) {
    if (busy) return;
    setBusy(true);
    const answer = await createRoom();
    setBusy(false);
    if (!answer.ok) return toast(reason(answer));
    const { code, token } = answer.value;
    go(`rooms/${code}`);
    keepToken(code, token);
    const room = await firstView();
    if (room.code === code) await setUp(game, room.owner);
  }

  return (
    <fieldset class="play-now">
      <legend>{t("Play now against bots")}</legend>
      {GAMES.map((game) => (
        <Button key={game} kind="secondary" icon="bot" onClick={() => play(game)}>
          {listing(game).title}
        </Button>
      ))}
    </fieldset>
  );
}

function firstView(): Promise<View> {
  return new Promise((resolve) => {
    const stop = view.subscribe((room) => {
      if (!room) return;
      queueMicrotask(() => stop());
      resolve(room);
    });
  });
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
  void act({ type: "start", game });
}
