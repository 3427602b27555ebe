/** A game's picture, name and one-line pitch. */
import type { ComponentChildren } from "preact";
import type { Game } from "../../sdk/game";
import { GameArt } from "./GameArt";
import "./GameCard.css";

export function GameCard({ game, children }: { game: Game; children?: ComponentChildren }) {
  return (
    <div key={game.name} class="game-card paper" style={{ "--fill": `var(--${game.colour})` }}>
      <GameArt game={game} />
      <div>
        <h2>{game.title()}</h2>
        <p>{game.blurb()}</p>
        {children}
      </div>
    </div>
  );
}
