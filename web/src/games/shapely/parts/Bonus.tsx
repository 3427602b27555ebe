import { t, tn } from "../../../ui/text";
import { PieceIcon } from "../canvas/PieceIcon";
import { type Card, isPictured, WordPicture } from "../pictures/WordPicture";
import type { TrackBonus } from "../protocol";
import { Points } from "./Points";
import "./Bonus.css";

export function bonusName({ points, word, piece }: TrackBonus): string {
  if (points > 0) return tn(points, "{count} point", "{count} points");
  if (word && piece) return t("Extra word and piece");
  if (word) return t("Extra word");
  return piece ? t("Extra piece") : t("No bonus");
}

interface Props {
  bonus: TrackBonus;
  /** The piece that was won, once that is known. */
  won?: string | null;
  /** The word that was won, for its winner alone. */
  card?: Card;
  source?: string;
}

/** A bonus as a picture: a coin, a word card, a piece. */
export function BonusPicture({ bonus: { points, word, piece }, won, card, source }: Props) {
  return (
    <span class="bonus-picture" aria-hidden="true">
      {points > 0 && <Points points={points} source={source} />}
      {word && (isPictured(card) ? <WordPicture card={card} /> : <span class="bonus-word" />)}
      {piece && (
        <span class="bonus-piece">
          <PieceIcon piece={won ?? "crown"} />
        </span>
      )}
      {!points && !word && !piece && <span class="bonus-nothing" />}
    </span>
  );
}
