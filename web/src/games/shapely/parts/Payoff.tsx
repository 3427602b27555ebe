import { holder } from "../../../net/room";
import { PlayerChip } from "../../../ui/PlayerChip";
import { t, tn } from "../../../ui/text";
import type { ShapeReveal } from "../protocol";
import type { GameProps } from "../selectors";
import { BonusPicture, bonusName } from "./Bonus";
import { Points } from "./Points";
import "./Payoff.css";

/** What a shape has earned its maker, and for what. */
export function Payoff({ game, reveal }: GameProps & { reveal: ShapeReveal }) {
  const { bonus, right } = reveal;
  const counts = bonus && (bonus.points > 0 || ((bonus.word || bonus.piece) && game.round < game.rounds));
  return (
    <ul class="payoff">
      <li>
        <PlayerChip player={holder(reveal.maker)} />
      </li>
      <li>
        <Points points={right.length} />
        {right.length > 0
          ? tn(right.length, "{count} right pick", "{count} right picks")
          : t("No right picks")}
      </li>
      {counts && (
        <li>
          <BonusPicture bonus={bonus} won={reveal.bonus_piece} source="bonus" />
          {bonus.points > 0 ? t("Bonus") : bonusName(bonus)}
        </li>
      )}
    </ul>
  );
}
