/** The lobby on the TV: how to get in, who is in, and what they are about to play. */
import { useContext } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Fitted } from "../../ui/Fitted";
import { ShellParts } from "../../ui/shellParts";
import { t, tn } from "../../ui/text";
import { GameCard } from "../art/GameCard";
import { Wordmark } from "../art/Wordmark";
import { WatcherCount } from "../audience/WatcherCount";
import { chosenGame, room } from "../room/current";
import { WordsInPlay } from "../words/WordsButton";
import { Ticket } from "./Invite";
import { Roster } from "./Roster";
import { waitingLine } from "./start";
import "./TvLobby.css";

/** With more players than this, the game's card makes room for them. */
const CROWD = 16;

export function TvLobby() {
  const { menuButton, corner } = useContext(ShellParts);
  const { lobby, players, group } = room.value;
  if (!lobby) return null;
  return (
    <main class={classes("table-lobby", players.length > CROWD && "table-lobby-crowded")}>
      <div class="table-lobby-invite">
        <Wordmark />
        <Ticket />
      </div>
      <GameCard game={chosenGame.value}>
        <WordsInPlay />
      </GameCard>
      <div class="table-lobby-people">
        <div class="table-lobby-heading">
          <h1>
            {group && (
              <>
                <bdi>{group}</bdi>
                {" · "}
              </>
            )}
            {players.length > 0
              ? tn(players.length, "{count} player", "{count} players")
              : t("Get your phones out!")}
          </h1>
          <WatcherCount />
        </div>
        <Fitted largestRem={1.75}>
          <Roster lobby={lobby} roomy />
        </Fitted>
      </div>
      <div class="table-lobby-foot">
        <p role="status">{waitingLine(lobby)}</p>
        {corner}
        {menuButton}
      </div>
    </main>
  );
}
