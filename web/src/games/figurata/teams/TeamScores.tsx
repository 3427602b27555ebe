// The two teams and the cards that each has won.
import type { TeamsView } from "../../../net/protocol";
import { classes } from "../../../ui/classes";
import { PlayerChip } from "../../../ui/PlayerChip";
import { t, tn } from "../../../ui/text";
import { Pictogram } from "../Pictogram";
import { holder } from "../people";
import "./TeamScores.css";

export const teamName = (team: number): string => (team === 0 ? t("Team Sun") : t("Team Moon"));

export function TeamScore({ team, cards, playing }: { team: number; cards: number; playing?: boolean }) {
  return (
    <div
      class={classes("team-score", `team-${team}`, playing && "team-playing")}
      role="img"
      aria-label={tn(cards, "{team}: {count} card", "{team}: {count} cards", { team: teamName(team) })}
    >
      <Pictogram name={team === 0 ? "sun" : "moon"} />
      <span class="team-name">{teamName(team)}</span>
      <b key={cards}>{cards}</b>
    </div>
  );
}

export function TeamScores({ game }: { game: TeamsView }) {
  return (
    <div class="team-scores">
      {game.cards.map((cards, team) => (
        <TeamScore key={team} team={team} cards={cards} playing={team === game.team} />
      ))}
    </div>
  );
}

/** For the TV: each team's score over its players. */
export function TeamSheets({ game }: { game: TeamsView }) {
  return (
    <div class="team-sheets" style={{ "--rows": game.ways.length }}>
      {game.teams.map((members, team) => (
        <div key={team}>
          <TeamScore team={team} cards={game.cards[team] ?? 0} playing={team === game.team} />
          <ul>
            {members.map((seat) => (
              <li key={seat}>
                <PlayerChip player={holder(seat)} dimmed={team !== game.team || game.away.includes(seat)} />
                {seat === game.presenter && <Pictogram name="in_person" />}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
