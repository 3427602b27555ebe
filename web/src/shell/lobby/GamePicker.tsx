/** The games as cards, for the host to pick from. */
import { act } from "../../net/room";
import { Icon } from "../../ui/Icon";
import { playSound } from "../../ui/sound";
import { t, tn } from "../../ui/text";
import { GameArt } from "../art/GameArt";
import { GAMES } from "../gameList";
import { chosenGame } from "../room/current";
import "./GamePicker.css";

export function GamePicker() {
  const chosen = chosenGame.value;
  const { min, max } = chosen.seats;
  const players =
    min === max
      ? tn(min, "{count} player", "{count} players")
      : t("{least} to {most} players", { least: min, most: max });
  return (
    <fieldset class="game-picker" aria-label={t("Game")}>
      <div class="game-picks">
        {GAMES.map((game) => (
          <label key={game.name} class="game-pick paper" style={{ "--colour": `var(--${game.colour})` }}>
            <input
              class="covering-input"
              type="radio"
              name="game"
              checked={game === chosen}
              onChange={() => {
                playSound("flip");
                void act({ type: "configure", game: game.name });
              }}
            />
            <GameArt game={game} />
            {game.title()}
            <Icon name="check" />
          </label>
        ))}
      </div>
      <p>
        {chosen.blurb()} <span class="soft game-players">{players}</span>
      </p>
    </fieldset>
  );
}
