import type { ComponentChildren } from "preact";
import "./Shout.css";

interface Props {
  tone: "mystery" | "calm" | "call" | "count" | "urgent";
  /** Under a call, the name of who made it. */
  caption: string;
}

/** One loud word that fills its room, with a line about it. */
export function Shout({ word, ...rest }: Props & { word: string }) {
  return (
    <Captioned {...rest}>
      <strong key={word} class="shout-word" style={{ "--letters": word.length }}>
        {word}
      </strong>
    </Captioned>
  );
}

/** Its child has `--size` to fill. */
export function Captioned({ tone, caption, children }: Props & { children: ComponentChildren }) {
  return (
    <div class={`shout shout-${tone}`}>
      <p class="shout-words">
        {children}
        <bdi class="shout-caption">{caption}</bdi>
      </p>
    </div>
  );
}
