import { holder } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { PlayerChip } from "../../../ui/PlayerChip";
import { t } from "../../../ui/text";
import { PieceIcon } from "../canvas/PieceIcon";
import { PIECE_IDS } from "../canvas/pieces";
import { MakersBoard } from "../crowd/Boards";
import { sheetColours } from "../Shape";
import { type GameProps, isCrowd } from "../selectors";
import "./Makers.css";

/** Everybody's sheet while the shapes are secret. The pieces that tumble on it are not theirs. */
export function Makers({ game }: GameProps) {
  if (isCrowd(game)) return <MakersBoard game={game} />;
  return (
    <ul class="makers" data-count={game.scores.length} style={{ "--count": game.scores.length }}>
      {game.scores.map((_, seat) => {
        const busy = game.waiting_for.includes(seat);
        const props = [0, 9, 17].map((offset) =>
          PIECE_IDS.at((seat * 4 + game.round + offset) % PIECE_IDS.length),
        );
        return (
          <li key={seat} style={{ ...sheetColours(holder(seat).badge), "--order": seat }}>
            <div class={classes("maker-sheet paper", !busy && "maker-sheet-done")}>
              {busy ? (
                props.map((piece) => piece && <PieceIcon key={piece} piece={piece} />)
              ) : (
                <Icon name="check" />
              )}
              {busy && (
                <span class="maker-secret" aria-hidden="true">
                  ?
                </span>
              )}
              <span class="visually-hidden">{busy ? t("Building") : t("Finished")}</span>
            </div>
            <PlayerChip player={holder(seat)} dimmed={holder(seat).away} />
          </li>
        );
      })}
    </ul>
  );
}
