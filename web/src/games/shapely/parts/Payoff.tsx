import { holder } from "../../../net/room";
import { Icon } from "../../../ui/Icon";
import { PlayerChip } from "../../../ui/PlayerChip";
import { t, tn } from "../../../ui/text";
import type { Card } from "../pictures/WordPicture";
import type { ShapeReveal } from "../protocol";
import { type GameProps, isTogether } from "../selectors";
import { BonusPicture, bonusName } from "./Bonus";
import { Points } from "./Points";
import "./Payoff.css";

interface Props extends GameProps {
  reveal: ShapeReveal;
  /** The word that this phone's player has won. It is a secret. */
  bonusCard?: Card;
}

/** What a shape has earned its maker or the team, and for what. */
export function Payoff({ game, reveal, bonusCard }: Props) {
  const { bonus, right } = reveal;
  const counts = bonus && (bonus.points > 0 || ((bonus.word || bonus.piece) && game.round < game.rounds));
  return (
    <ul class="payoff">
      <li>
        {isTogether(game) ? (
          <>
            <Icon name="people" />
            {t("For the team")}
          </>
        ) : (
          <PlayerChip player={holder(reveal.maker)} />
        )}
      </li>
      <li>
        <Points points={right.length} />
        {right.length > 0
          ? tn(right.length, "{count} right pick", "{count} right picks")
          : t("No right picks")}
      </li>
      {counts && (
        <li>
          <BonusPicture bonus={bonus} won={reveal.bonus_piece} card={bonusCard} source="bonus" />
          {bonus.points > 0 ? t("Bonus") : bonusName(bonus)}
        </li>
      )}
    </ul>
  );
}
