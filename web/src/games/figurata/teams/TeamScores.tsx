// The two teams and the cards that each has won.
import { useState } from "preact/hooks";
import { holder } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { PlayerChip } from "../../../ui/PlayerChip";
import { TeamIcon, teamColour, teamName } from "../../../ui/teams";
import { tn } from "../../../ui/text";
import { Pictogram } from "../Pictogram";
import { PlusOne } from "../PlusOne";
import type { TeamsView } from "../protocol";
import "./TeamScores.css";

interface Props {
  team: number;
  cards: number;
  playing?: boolean;
}

export function TeamScore({ team, cards, playing }: Props) {
  const [atFirst] = useState(cards);
  return (
    <div
      class={classes("team-score paper", playing && "team-playing")}
      style={{ "--fill": teamColour(team) }}
      role="img"
      aria-label={tn(cards, "{team}: {count} card", "{team}: {count} cards", { team: teamName(team) })}
    >
      <TeamIcon team={team} />
      <span class="team-name">{teamName(team)}</span>
      <span key={cards} class={classes("team-cards", cards > atFirst && "team-cards-won")}>
        <b>{cards}</b>
        {cards > atFirst && <PlusOne from=".last-result-card" />}
      </span>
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
