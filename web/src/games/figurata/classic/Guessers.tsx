// F7: everybody learns who has guessed, and nobody learns what.

import { holder, seats } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { PlayerChip } from "../../../ui/PlayerChip";
import { Token } from "../../../ui/Token";
import { t } from "../../../ui/text";
import { Pictogram } from "../Pictogram";
import type { FigurataView } from "../protocol";
import "./Guessers.css";

const MOST_IN_A_ROW = 8;

export function guesserCount({ ways, away, presenter }: FigurataView): number {
  return ways.length - 1 - away.filter((seat) => seat !== presenter).length;
}

/** For a phone: a place for each guesser, which their token fills when they have guessed. */
export function GuesserDots({ game }: { game: FigurataView }) {
  const count = guesserCount(game);
  const rows = Math.ceil(count / MOST_IN_A_ROW);
  const label = t("{done} of {count} have guessed", { done: game.guessed.length, count });
  return (
    <div
      class="guesser-dots"
      style={{ "--rows": rows, "--per-row": Math.ceil(count / rows) }}
      role="img"
      aria-label={label}
    >
      {Array.from({ length: count }, (_, place) => {
        const seat = game.guessed[place];
        return seat === undefined ? <span key={place} /> : <Token key={place} badge={holder(seat).badge} />;
      })}
    </div>
  );
}

/** For the TV: every player with their points. */
export function Standings({ game }: { game: FigurataView }) {
  return (
    <ul class="seat-list" style={{ "--rows": seats.value.length }}>
      {seats.value.map((player, seat) => (
        <li key={player.player} class={classes("paper", game.guessed.includes(seat) && "seat-list-guessed")}>
          <PlayerChip player={player} dimmed={player.away} />
          <Doing game={game} seat={seat} />
          <b>{game.scores[seat]}</b>
        </li>
      ))}
    </ul>
  );
}

function Doing({ game, seat }: { game: FigurataView; seat: number }) {
  const presents = seat === game.presenter;
  if (!presents && !game.guessed.includes(seat)) return null;
  const runs = game.options.runner && game.guessed[0] === seat;
  return (
    <span class="seat-list-doing" role="img" aria-label={presents ? t("Presenter") : t("Has guessed")}>
      {presents && <Pictogram name="in_person" />}
      {!presents && (runs ? <Pictogram name="runner" /> : <Icon name="check" />)}
    </span>
  );
}
