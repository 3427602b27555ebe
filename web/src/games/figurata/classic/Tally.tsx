// A line for each player: the card that they took the figure for, what it earned them, and their score.
import { useLayoutEffect, useRef } from "preact/hooks";
import { seats } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { reducedMotion } from "../../../ui/device";
import { Icon } from "../../../ui/Icon";
import { Token } from "../../../ui/Token";
import { t } from "../../../ui/text";
import { Card } from "../board/Card";
import { Pictogram } from "../Pictogram";
import { holder } from "../people";
import type { RevealProps } from "./Reveal";
import { FLIPPED, POINTS_FLY, SCORED, scorers } from "./revealing";
import "./Tally.css";

const MOST_IN_A_COLUMN = 6;
const FLIGHT_MS = 650;

export function Tally(scene: RevealProps) {
  const { game, reveal } = scene;
  const order = [
    ...new Set([game.presenter, ...reveal.guesses.map(({ seat }) => seat), ...seats.value.keys()]),
  ];
  const columns = order.length > MOST_IN_A_COLUMN ? 2 : 1;
  return (
    <div class="payout">
      <ul
        class={classes(columns > 1 && "payout-dense")}
        style={{ "--rows": Math.ceil(order.length / columns) }}
        aria-label={t("Guesses and scores")}
      >
        {order.map((seat, index) => (
          <Line key={seat} seat={seat} index={index} {...scene} />
        ))}
      </ul>
    </div>
  );
}

function Line({ seat, index, ...scene }: RevealProps & { seat: number; index: number }) {
  const { game, reveal, beat } = scene;
  const guess = reveal.guesses.find((entry) => entry.seat === seat);
  const scored = scorers(game, reveal).includes(seat);
  const score = (game.scores[seat] ?? 0) - Number(scored && beat < SCORED);
  const { name, badge } = holder(seat);
  return (
    <li
      class={classes(
        "payout-line paper",
        scored && beat >= FLIPPED && "payout-scored",
        seat === game.you?.seat && "payout-own",
      )}
      style={{ "--order": index }}
    >
      <span class="payout-card">
        {guess ? (
          <Card
            figure={game.grid[guess.number - 1]}
            verdict={beat < FLIPPED ? null : guess.right ? "right" : "wrong"}
          />
        ) : seat === game.presenter ? (
          <Pictogram name="in_person" />
        ) : (
          <Icon name="minus" />
        )}
        {seat === reveal.runner && (
          <span class="payout-runner">
            <Pictogram name="runner" />
          </span>
        )}
      </span>
      <span class="payout-who">
        <span class="payout-name">
          <Token badge={badge} />
          <bdi>{name}</bdi>
        </span>
        <span class="payout-why">{reason(scene, seat)}</span>
      </span>
      <span class="payout-point">{scored && beat >= POINTS_FLY && <FlyingPoint />}</span>
      <b key={score} class="payout-score">
        {score}
      </b>
    </li>
  );
}

function reason({ game, reveal, beat }: RevealProps, seat: number): string {
  const told = beat >= FLIPPED;
  if (seat === game.presenter)
    return told && reveal.presenter_scored ? t("Presented it well") : t("Presenter");
  const guess = reveal.guesses.find((entry) => entry.seat === seat);
  if (!guess) return t("No guess");
  const { number } = guess;
  const first = seat === reveal.runner;
  if (told && guess.right) return first ? t("First! Bonus step") : t("Guessed right");
  return first ? t("First to guess: {number}", { number }) : t("Guessed {number}", { number });
}

/** Leaves the answer's card and lands beside the score. */
function FlyingPoint() {
  const point = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const from = document.querySelector(".answer-card")?.getBoundingClientRect();
    const to = point.current?.getBoundingClientRect();
    if (!from || !to || reducedMotion.value) return;
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    point.current?.animate([{ translate: `${x}px ${y}px`, scale: 2.2 }, {}], {
      duration: FLIGHT_MS,
      easing: "cubic-bezier(0.6, 0, 0.3, 1)",
    });
  }, []);
  return (
    <span ref={point} class="plus-one">
      +1
    </span>
  );
}
