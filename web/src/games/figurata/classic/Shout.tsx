import "./Shout.css";

interface Props {
  tone: "calm" | "call" | "count" | "urgent";
  word: string;
  caption: string;
}

/** One loud word that fills its room, with a line about it. */
export function Shout({ tone, word, caption }: Props) {
  return (
    <div class={`shout shout-${tone}`}>
      <p class="shout-words">
        <strong key={word} class="shout-word" style={{ "--letters": word.length }}>
          {word}
        </strong>
        <bdi class="shout-caption">{caption}</bdi>
      </p>
    </div>
  );
}
