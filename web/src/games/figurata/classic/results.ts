import type { SeatHolder } from "../../../net/protocol";
import { type Result, seatResults } from "../../../sdk/results";
import { t } from "../../../ui/text";
import type { FigurataView } from "../protocol";

export function classicResults(game: FigurataView, seats: SeatHolder[]): Result[] {
  return seatResults(game, seats).map((result, seat) => {
    const bonus = game.bonuses[seat];
    return { ...result, note: bonus ? t("{count} from bonus", { count: bonus }) : undefined };
  });
}
