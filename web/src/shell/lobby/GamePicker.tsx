/** The games as cards, for the host to pick from. */
import { act } from "../../net/room";
import { Icon } from "../../ui/Icon";
import { playSound } from "../../ui/sound";
import { t } from "../../ui/text";
import { GameArt } from "../art/GameArt";
import { GAME_NAMES, listing } from "../catalogue";
import { room } from "../room/current";
import "./GamePicker.css";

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
