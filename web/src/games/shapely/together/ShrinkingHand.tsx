import { Icon } from "../../../ui/Icon";
import { PieceIcon } from "../canvas/PieceIcon";
import "./ShrinkingHand.css";

const ANY_PIECES = ["dome", "wedge", "tub", "spike", "wave"];

/** A pictogram: so many pieces, of which the last is crossed out. */
export function ShrinkingHand({ size }: { size: number }) {
  return (
    <span class="shrinking-hand" aria-hidden="true">
      {ANY_PIECES.slice(0, size).map((piece, index) => (
        <span key={piece}>
          <PieceIcon piece={piece} />
          {index === size - 1 && <Icon name="close" />}
        </span>
      ))}
    </span>
  );
}
