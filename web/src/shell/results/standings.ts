/** A finished game as lines of a scoreboard. */
import type { GameView, SeatHolder } from "../../net/protocol";
import { shortName } from "../../ui/PlayerChip";
import { teamName } from "../../ui/teams";
import { list, t, tn } from "../../ui/text";

/** A player, or a whole team. */
export interface Standing {
  name: string;
  members: SeatHolder[];
  isTeam?: boolean;
  score: number;
  /** From 1. Equal results share a place. */
  place: number;
  won: boolean;
  /** Where some of the score came from. */
  note?: string;
}

type Entry = Omit<Standing, "place">;

function entries(game: GameView, seats: SeatHolder[]): Entry[] {
  if (game.game === "figurata-teams") {
    return game.teams.map((team, index) => {
      const members = team.flatMap((seat) => seats[seat] ?? []);
      const won = team.some((seat) => game.winners.includes(seat));
      const note = list(
        members.map(({ name }) => shortName(name)),
        3,
      );
      return { name: teamName(index), members, isTeam: true, score: game.cards[index] ?? 0, won, note };
    });
  }
  return seats.map((holder, seat) => {
    const bonus = game.game === "figurata" ? game.bonuses[seat] : 0;
    return {
      name: holder.name,
      members: [holder],
      score: game.scores[seat] ?? 0,
      won: game.winners.includes(seat),
      note: bonus ? t("{count} from bonus", { count: bonus }) : undefined,
    };
  });
}

/** A winner on a tie-break is ahead of those with the same score. */
function lead(one: Entry, other: Entry): number {
  return Number(one.won) - Number(other.won) || one.score - other.score;
}

export function standings(game: GameView, seats: SeatHolder[]): Standing[] {
  const all = entries(game, seats).sort((one, other) => lead(other, one));
  return all.map((entry) => ({ ...entry, place: 1 + all.filter((other) => lead(other, entry) > 0).length }));
}

export function verdict(all: Standing[]): string {
  const winners = all.filter(({ won }) => won);
  if (winners.length === all.length) return t("It’s a draw!");
  // Some languages put an article before a team.
  if (winners[0]?.isTeam) return t("{team} wins!", { team: winners[0].name });
  const names = winners.map(({ name }) => (winners.length > 1 ? shortName(name) : name));
  return tn(names.length, "{names} wins!", "{names} share the win!", { names: list(names, 3) });
}

export function wonOnTieBreak([first, second]: Standing[]): boolean {
  return second !== undefined && !second.won && second.score === first?.score;
}
