import type { ComponentChildren } from "preact";
import "./Stage.css";

/** The panel that goes with the cards: a square picture, and how the figure is going beside or under it. */
export function Stage({ picture, children }: { picture?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="stage">
      {picture && <div class="stage-picture">{picture}</div>}
      <div class="stage-news">{children}</div>
    </div>
  );
}
