import { useRef } from "preact/hooks";
import { holder } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { Token } from "../../../ui/Token";
import { t, tn } from "../../../ui/text";
import type { GameProps } from "../selectors";
import type { Show } from "../show";
import "./ScoreTrack.css";

const LEAST_LENGTH = 10;
/** A longer stretch numbers only the cells with a token, and every fifth where there is room. */
const MOST_NUMBERED = 16;

/** The stretch of the score track that has tokens on it. On one score they stack (S12). */
export function ScoreTrack({ game, show: { scores, done } }: GameProps & { show: Show }) {
  // A token must not climb its pile before its points have landed.
  const stack = useRef(game.stack);
  if (done) stack.current = game.stack;
  const first = Math.floor(Math.min(...scores) / 5) * 5;
  const last = Math.max(first + LEAST_LENGTH, Math.ceil((Math.max(...scores) + 1) / 5) * 5);
  const cells = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const isNumbered = (cell: number) =>
    cells.length <= MOST_NUMBERED ||
    scores.includes(cell) ||
    (cell % 5 === 0 && scores.every((score) => Math.abs(score - cell) > 1));
  return (
    <div class="score-track" style={{ "--cells": cells.length }}>
      {/* The numbers jump when the stretch changes, so the tokens must not slide after them. */}
      <ul key={`${first} ${last}`} aria-label={t("Scores")}>
        {scores.map((score, seat) => {
          const pile = stack.current.filter((other) => scores[other] === score).reverse();
          const { name, badge } = holder(seat);
          const place = { "--cell": score - first, "--level": pile.indexOf(seat), "--pile": pile.length };
          return (
            <li key={seat} class="score-runner" style={place} data-runner={seat}>
              <Token
                badge={badge}
                label={tn(score, "{name}: {count} point", "{name}: {count} points", { name })}
              />
            </li>
          );
        })}
      </ul>
      <div class="score-cells" aria-hidden="true">
        {cells.map((cell) => (
          <span key={cell} class={classes(scores.includes(cell) && "score-cell-held")}>
            {isNumbered(cell) && cell}
          </span>
        ))}
      </div>
    </div>
  );
}
