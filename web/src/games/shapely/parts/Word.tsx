import "./Word.css";

/** A word at the largest size, up to `--word-size`, at which it fits the width it has in two lines. */
export function Word({ text }: { text: string }) {
  const longest = Math.max(...text.split(/[\s-]/).map((part) => part.length));
  return (
    <span class="word" style={{ "--length": text.length, "--half": Math.max(longest, text.length * 0.62) }}>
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
