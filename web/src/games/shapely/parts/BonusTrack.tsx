import { holder } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { PlayerChip } from "../../../ui/PlayerChip";
import { t } from "../../../ui/text";
import type { GameProps } from "../selectors";
import { BonusPicture, bonusName } from "./Bonus";
import "./BonusTrack.css";

interface Props extends GameProps {
  onClaim?(space: number): void;
  /** The space whose claim is on its way to the server. */
  sending?: number;
}

/** The six spaces and who has claimed them. With `onClaim`, the free ones are buttons. */
export function BonusTrack({ game, onClaim, sending }: Props) {
  const lastRound = game.round === game.rounds;
  return (
    <ol class="bonus-track" aria-label={t("Bonus track")}>
      {game.track.map(({ space, bonus, seat }) => {
        // A word or a piece is for later rounds, and after the last there is none.
        const spent = lastRound && (bonus.word || bonus.piece);
        const worth = spent ? { points: 0, word: false, piece: false } : bonus;
        const look = classes(
          "space paper",
          seat !== null ? "space-taken" : space === sending && "space-sending",
        );
        const face = (
          <>
            <span class="space-number">{space}</span>
            <BonusPicture bonus={worth} />
            <span class={seat === null ? "space-name" : "visually-hidden"}>{bonusName(worth)}</span>
            {seat !== null && <PlayerChip class="space-holder" player={holder(seat)} />}
          </>
        );
        return (
          <li key={space}>
            {onClaim && seat === null ? (
              <button type="button" class={look} data-first-stop onClick={() => onClaim(space)}>
                {face}
              </button>
            ) : (
              <div class={look}>{face}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
