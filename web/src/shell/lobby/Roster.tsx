/** Who is here, with their wins of the evening, grouped by what they will do in the next game. */
import type { Lobby, Player } from "../../net/protocol";
import { peopleHere } from "../../net/sharing";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { PlayerChip } from "../../ui/PlayerChip";
import { TeamIcon, teamColour, teamName } from "../../ui/teams";
import { t, tn } from "../../ui/text";
import { Standee } from "../art/Standee";
import { mayEdit, PlayerSheet } from "../menu/PlayerSheet";
import { playerById, playersById, room } from "../room/current";
import { openSheet } from "../room/sheets";
import { tableName } from "../tables/Tables";
import { seatsAtTables, toBeSeated } from "./start";
import "./Roster.css";

/** With more players than this, characters would leave the names too small. */
const FULL_STAGE = 8;

/** Where it is `roomy`, a small party stands there as characters. Teams never do. */
export function Roster({ lobby, roomy }: { lobby: Lobby; roomy: boolean }) {
  const standing = roomy && room.value.players.length <= FULL_STAGE;
  const seated = toBeSeated(lobby);
  const others = room.value.players.filter(({ id }) => !seated.includes(id));
  const missing = Math.max(0, lobby.min_seats - lobby.lineup.length);
  return (
    <div class="roster">
      {seatsAtTables(lobby) ? (
        <AtTables lobby={lobby} />
      ) : lobby.teams.length > 0 ? (
        <div class="roster-teams">
          {lobby.teams.map((ids, team) => (
            <Group
              key={team}
              title={teamName(team)}
              team={team}
              players={playersById(ids)}
              empty={Math.max(0, lobby.min_seats / 2 - ids.length)}
            />
          ))}
        </div>
      ) : (
        <Group players={playersById(lobby.lineup)} empty={missing} standing={standing} />
      )}
      <Group title={t("In the audience this time")} players={others.filter(({ connected }) => connected)} />
      <Group title={t("Offline")} players={others.filter(({ connected }) => !connected)} />
    </div>
  );
}

function AtTables({ lobby: { tables, arranged } }: { lobby: Lobby }) {
  const seated = tables.flat();
  if (!arranged) return <Group players={room.value.players.filter(({ id }) => seated.includes(id))} />;
  return (
    <>
      {tables.map((ids, index) => (
        <Group key={index} class="roster-table" title={tableName(index)} players={playersById(ids)} />
      ))}
    </>
  );
}

interface GroupProps {
  class?: string;
  title?: string;
  team?: number;
  players: Player[];
  empty?: number;
  standing?: boolean;
}

function Group({ class: extra, title, team, players, empty = 0, standing }: GroupProps) {
  if (players.length + empty === 0) return null;
  return (
    <div class={extra} style={team === undefined ? undefined : { "--team-colour": teamColour(team) }}>
      {team === undefined ? (
        title && <p class="roster-title">{title}</p>
      ) : (
        <p class="roster-title roster-team paper">
          <TeamIcon team={team} />
          {title}
        </p>
      )}
      <ul class={classes("roster-list", standing && "roster-standing")} aria-label={title ?? t("Players")}>
        {players.map((player) => (
          <li key={player.id}>
            {standing && <Standee badge={player.badge} />}
            <Tag player={player} />
          </li>
        ))}
        {Array.from({ length: empty }, (_, seat) => (
          <li key={seat} aria-hidden="true">
            {standing && <Standee />}
            <span class="roster-empty">{t("Free seat")}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Tag({ player }: { player: Player }) {
  const { id, wins, connected, shares } = player;
  const device = playerById(shares)?.name;
  const look = classes("roster-tag paper", peopleHere.value.some((each) => each.id === id) && "roster-you");
  const chip = (
    <PlayerChip player={player} dimmed={!connected}>
      {id === room.value.host && <small>{t("host")}</small>}
      {device && (
        <span class="roster-shares" role="img" aria-label={t("on {name}’s phone", { name: device })}>
          <Icon name="phone" />
        </span>
      )}
      {wins > 0 && (
        <span class="roster-wins" role="img" aria-label={tn(wins, "{count} win", "{count} wins")}>
          <Icon name="crown" />
          {wins}
        </span>
      )}
    </PlayerChip>
  );
  if (!mayEdit(id)) return <span class={look}>{chip}</span>;
  return (
    <button
      type="button"
      class={look}
      aria-haspopup="dialog"
      onClick={() => openSheet(<PlayerSheet id={id} />)}
    >
      {chip}
    </button>
  );
}
