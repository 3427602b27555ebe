import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { FigureGlyph } from "./FigureGlyph";
import "./Card.css";

const INKS = ["#d93a1c", "#2359d1", "#0f8049", "#7a3fd6", "#c4227f", "#08798a", "#b85c00"];

/** F1: a figure's colour means nothing, but it is always the same. */
function inkOf(figure: string): string | undefined {
  const hash = [...figure].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return INKS[hash % INKS.length];
}

interface Props {
  /** Null for a card whose face this screen does not know. */
  figure: string | null | undefined;
  number?: number | null;
  faceDown?: boolean;
  verdict?: "right" | "wrong" | null;
  /** What a screen reader says. Without it the card is decoration. */
  label?: string;
}

/** A square card as wide as its parent. It flips when `faceDown` changes. */
export function Card({ figure, number, faceDown, verdict, label }: Props) {
  return (
    <span
      class={classes("card", (faceDown || !figure) && "card-down")}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <span class="card-back" />
      <span class="card-face" style={{ color: figure ? inkOf(figure) : undefined }}>
        {number && <span class="card-number">{number}</span>}
        {figure && <FigureGlyph id={figure} />}
      </span>
      {verdict && (
        <span class={`card-verdict card-${verdict}`}>
          <Icon name={verdict === "right" ? "check" : "close"} />
        </span>
      )}
    </span>
  );
}
