import { classes } from "../../../ui/classes";
import { widthsOf } from "./lettering";
import "./Word.css";

/** In em: about twenty letters. Only a host's own word can be wider, and it is hyphenated. */
const WIDEST_UNBROKEN = 10.5;

/** A word at the largest size, up to `--word-size`, at which it fits the width it has without being cut. */
export function Word({ text }: { text: string }) {
  const { oneLine, twoLines, unbroken } = widthsOf(text);
  const widths = {
    "--one-line": oneLine,
    "--two-lines": twoLines,
    "--unbroken": Math.min(unbroken, WIDEST_UNBROKEN),
  };
  return (
    <span class={classes("word", unbroken > WIDEST_UNBROKEN && "word-endless")} style={widths}>
      <bdi>{text}</bdi>
    </span>
  );
}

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
