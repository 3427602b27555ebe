/** Each winning bid is one moment of the album. */
import type { AlbumLookups, Moment } from "../../sdk/moments";
import { t } from "../../ui/text";
import type { LowballScoresheet } from "./protocol";

export function readMoments(sheet: LowballScoresheet, { personAt }: AlbumLookups): Moment[] {
  return sheet.takers.flatMap((taker, round) => {
    if (taker === null) return [];
    const name = () => t("Round {round} of {rounds}", { round: round + 1, rounds: sheet.takers.length });
    const Picture = () => (
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <text x="50" y="75" font-size="70" text-anchor="middle" fill="currentColor">
          {sheet.bids[round]?.[taker]}
        </text>
      </svg>
    );
    const place = { round: round + 1, maker: taker };
    return { maker: personAt(taker), place, subject: { name }, guesses: [], Picture };
  });
}
