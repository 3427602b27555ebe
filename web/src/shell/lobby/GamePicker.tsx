/** The host picks a game, and then one of the ways to play it that suit who is there. */
import type { Lobby } from "../../net/protocol";
import { act } from "../../net/room";
import type { Game } from "../../sdk/game";
import { Icon } from "../../ui/Icon";
import { playSound } from "../../ui/sound";
import { t } from "../../ui/text";
import { GameArt } from "../art/GameArt";
import { FAMILIES, familyOf } from "../gameList";
import { chosenGame } from "../room/current";
import { present, tablesFor } from "./start";
import "./GamePicker.css";

export function GamePicker({ lobby }: { lobby: Lobby }) {
  const chosen = chosenGame.value;
  const family = familyOf(chosen);
  return (
    <div class="game-picker">
      <fieldset class="game-picks" aria-label={t("Game")}>
        {FAMILIES.map(
          ([game]) => game && <GamePick key={game.name} game={game} picked={game === family[0]} />,
        )}
      </fieldset>
      <fieldset class="game-ways" aria-label={t("Way to play")}>
        {waysOnOffer(family, chosen).map((game) => (
          <WayPick key={game.name} game={game} picked={game === chosen} minutes={lobby.minutes[game.name]} />
        ))}
      </fieldset>
      <p>
        {chosen.blurb()} <BestScore lobby={lobby} />
      </p>
    </div>
  );
}

export function BestScore({ lobby: { goal } }: { lobby: Lobby }) {
  return goal?.best ? <b class="game-best">{t("Your best is {score}.", { score: goal.best })}</b> : null;
}

/** Until there are enough players for any, the host sees them all. Those that need no split come first. */
function waysOnOffer(family: readonly Game[], chosen: Game): readonly Game[] {
  const fits = ({ seats }: Game) => seats.min <= present.value;
  const ways = family.some(fits) ? family.filter((game) => fits(game) || game === chosen) : [...family];
  return ways.sort((one, other) => tablesFor(one) - tablesFor(other));
}

/** `fit` leaves the way to play to the server, which goes by the number of players. */
function pick({ name }: Game, fit: boolean): void {
  playSound("flip");
  void act({ type: "configure", game: name, fit_game: fit });
}

function GamePick({ game, picked }: { game: Game; picked: boolean }) {
  return (
    <label class="game-pick paper" style={{ "--colour": `var(--${game.colour})` }}>
      <input
        class="covering-input"
        type="radio"
        name="game"
        checked={picked}
        onChange={() => pick(game, true)}
      />
      <GameArt game={game} />
      {game.title()}
      <Icon name="check" />
    </label>
  );
}

function WayPick({ game, picked, minutes }: { game: Game; picked: boolean; minutes: number | undefined }) {
  const { min, max } = game.seats;
  const tables = tablesFor(game);
  return (
    <label class="game-way paper" style={{ "--colour": `var(--${game.colour})` }}>
      <input
        class="covering-input"
        type="radio"
        name="way"
        value={game.name}
        checked={picked}
        // A tap on the way that is picked already keeps it, however many come.
        onClick={() => pick(game, false)}
      />
      {game.way?.() ?? game.title()}
      <small>
        {tables > 1 ? (
          <span>{t("{count} tables", { count: tables })}</span>
        ) : (
          <span role="img" aria-label={t("{least} to {most} players", { least: min, most: max })}>
            <Icon name="people" />
            {min === max ? min : `${min}–${max}`}
          </span>
        )}
        {minutes && <span>{t("{count} min", { count: minutes })}</span>}
      </small>
    </label>
  );
}
