/** A finished game as lines of a scoreboard. */
import type { GameView, SeatHolder } from "../net/protocol";

/** Of a player, or of a whole team. */
export interface Result {
  name: string;
  members: SeatHolder[];
  isTeam?: boolean;
  score: number;
  won: boolean;
  /** Where some of the score came from. */
  note?: string;
}

/** One line for each seat. */
export function seatResults(game: GameView, seats: SeatHolder[]): Result[] {
  return seats.map((holder, seat) => ({
    name: holder.name,
    members: [holder],
    score: game.scores[seat] ?? 0,
    won: game.winners.includes(seat),
  }));
}
