import { settingOf } from "./lettering";
import "./Word.css";

/** A word at the largest size, up to `--word-size`, at which it fits the width it has without being cut. */
export function Word({ text: word }: { text: string }) {
  const { text, oneLine, twoLines, unbroken } = settingOf(word);
  return (
    <span class="word" style={{ "--one-line": oneLine, "--two-lines": twoLines, "--unbroken": unbroken }}>
      <bdi>{text}</bdi>
    </span>
  );
}
