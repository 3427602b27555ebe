import { Word } from "../../../ui/Word";
import { type Card, WordPicture } from "../pictures/WordPicture";
import { Hint } from "./Hint";
import "./FlipCard.css";

interface Props {
  face: { word: string; card: Card } | null | undefined;
  /** It comes with the face. */
  hint?: string | null;
}

/** A card that lies face down until it has a face. */
export function FlipCard({ face, hint }: Props) {
  return face ? (
    <span key="face" class="flip-card flip-card-face paper">
      <WordPicture card={face.card} />
      <Word text={face.word} />
      {hint && (
        <span class="flip-card-hint">
          <Hint text={hint} />
        </span>
      )}
    </span>
  ) : (
    <span key="back" class="flip-card flip-card-back paper" aria-hidden="true">
      ?
    </span>
  );
}
