import { Word } from "../../../ui/Word";
import "./Hint.css";

const LONGEST_AS_A_WORD = 40;

/** A hint can be a whole sentence, which `Word` would shrink until nobody could read it. */
export function Hint({ text }: { text: string }) {
  if (text.length <= LONGEST_AS_A_WORD) return <Word text={text} />;
  return (
    <span class="long-hint">
      <bdi>{text}</bdi>
    </span>
  );
}
