/** A game's picture, name and one-line pitch. */
import type { ComponentChildren } from "preact";
import type { GameName } from "../../net/protocol";
import { listing } from "../catalogue";
import { GameArt } from "./GameArt";
import "./GameCard.css";

export function GameCard({ game, children }: { game: GameName; children?: ComponentChildren }) {
  const { title, blurb, colour } = listing(game);
  return (
    <div key={game} class="game-card paper" style={{ "--fill": `var(--${colour})` }}>
      <GameArt game={game} />
      <div>
        <h2>{title}</h2>
        <p>{blurb}</p>
        {children}
      </div>
    </div>
  );
}
