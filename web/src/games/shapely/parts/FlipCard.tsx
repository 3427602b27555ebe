import { Word } from "../../../ui/Word";
import { type Card, WordPicture } from "../pictures/WordPicture";
import "./FlipCard.css";

/** A card that lies face down until it has a face. */
export function FlipCard({ face }: { face: { word: string; card: Card } | null | undefined }) {
  return face ? (
    <span key="face" class="flip-card flip-card-face paper">
      <WordPicture card={face.card} />
      <Word text={face.word} />
    </span>
  ) : (
    <span key="back" class="flip-card flip-card-back paper" aria-hidden="true">
      ?
    </span>
  );
}
