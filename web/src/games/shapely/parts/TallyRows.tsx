import { holder } from "../../../net/room";
import { PlayerChip } from "../../../ui/PlayerChip";
import { t } from "../../../ui/text";
import { type GameProps, slotAt } from "../selectors";
import { Thumbnail } from "./Exhibit";
import { Points } from "./Points";
import "./TallyRows.css";

/** S11: each guesser's points for the round, beside the shapes that they got right. */
export function TallyRows({ game }: GameProps) {
  return (
    <ol class="shapely-tally" style={{ "--count": game.shapes.length }}>
      {game.shapes.map(({ maker: seat }, order) => {
        const found = game.shapes.filter(({ picks, slot }) =>
          picks.some(([picker, picked]) => picker === seat && picked === slot),
        );
        return (
          <li key={seat} class="paper" style={{ "--order": order }}>
            <PlayerChip player={holder(seat)} />
            <span class="tally-shapes">
              {found.map((shape) => (
                <span key={shape.maker} title={slotAt(game, shape.slot)?.word}>
                  <Thumbnail shape={shape} />
                </span>
              ))}
            </span>
            <span class="visually-hidden">{t("Points for right picks:")}</span>
            <Points
              points={game.tally.find((line) => line.seat === seat)?.points ?? 0}
              source={`tally-${seat}`}
            />
          </li>
        );
      })}
    </ol>
  );
}
