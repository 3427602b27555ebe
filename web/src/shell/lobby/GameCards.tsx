/** The games as cards: all of them for the host to pick from, or the chosen one for the rest. */
import type { GameName } from "../../net/protocol";
import { act } from "../../net/room";
import { Icon } from "../../ui/Icon";
import { playSound } from "../../ui/sound";
import { t } from "../../ui/text";
import { GameArt } from "../art/GameArt";
import { room } from "../room/current";
import { GAME_NAMES, listing } from "../room/games";
import "./GameCards.css";

export function GamePicker() {
  const chosen = room.value.settings.game;
  const { blurb, players } = listing(chosen);
  return (
    <fieldset class="game-picker" aria-label={t("Game")}>
      <div class="game-picks">
        {GAME_NAMES.map((game) => (
          <label key={game} class="game-pick paper" style={{ "--colour": `var(--${listing(game).colour})` }}>
            <input
              class="covering-input"
              type="radio"
              name="game"
              checked={game === chosen}
              onChange={() => {
                playSound("flip");
                void act({ type: "configure", game });
              }}
            />
            <GameArt game={game} />
            {listing(game).title}
            <Icon name="check" />
          </label>
        ))}
      </div>
      <p>
        {blurb} <span class="soft game-players">{players}</span>
      </p>
    </fieldset>
  );
}

export function GameCard({ game }: { game: GameName }) {
  const { title, blurb, colour } = listing(game);
  return (
    <div key={game} class="game-card paper" style={{ "--fill": `var(--${colour})` }}>
      <GameArt game={game} />
      <div>
        <h2>{title}</h2>
        <p>{blurb}</p>
      </div>
    </div>
  );
}
