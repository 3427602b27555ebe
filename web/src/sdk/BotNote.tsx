import type { ComponentChildren } from "preact";
import "./BotNote.css";

/** Something that the lobby should know about the bots, with any buttons that would help. */
export function BotNote({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="bot-note paper">
      <p>{text}</p>
      {children}
    </div>
  );
}
