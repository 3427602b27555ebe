import { Word } from "../../../ui/Word";
import "./FlipCard.css";

/** A card that lies face down until it has a word. */
export function FlipCard({ word }: { word: string | undefined }) {
  return word === undefined ? (
    <span key="back" class="flip-card flip-card-back paper" aria-hidden="true">
      ?
    </span>
  ) : (
    <span key="face" class="flip-card flip-card-face paper">
      <Word text={word} />
    </span>
  );
}
