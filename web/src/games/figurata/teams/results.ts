import type { SeatHolder } from "../../../net/protocol";
import type { Result } from "../../../sdk/results";
import { shortName } from "../../../ui/PlayerChip";
import { teamName } from "../../../ui/teams";
import { list } from "../../../ui/text";
import type { TeamsView } from "../protocol";

const MOST_NAMES = 3;

export function teamResults(game: TeamsView, seats: SeatHolder[]): Result[] {
  return game.teams.map((team, index) => {
    const members = team.flatMap((seat) => seats[seat] ?? []);
    const names = members.map(({ name }) => shortName(name));
    return {
      name: teamName(index),
      members,
      isTeam: true,
      score: game.cards[index] ?? 0,
      won: team.some((seat) => game.winners.includes(seat)),
      note: list(names, MOST_NAMES),
    };
  });
}
