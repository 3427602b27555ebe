// A line for each player: the card that they took the figure for, what it earned them, and their score.
import { holder, seats } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { Token } from "../../../ui/Token";
import { t } from "../../../ui/text";
import { Card } from "../board/Card";
import { Pictogram } from "../Pictogram";
import { PlusOne } from "../PlusOne";
import type { RevealProps } from "./Reveal";
import { FLIPPED, PICKS_SHOWN, POINTS_FLY, SCORED, scorers } from "./revealing";
import "./Tally.css";

const MOST_IN_A_COLUMN = 6;

export function tallyShape(players: number) {
  const columns = players > MOST_IN_A_COLUMN ? 2 : 1;
  return { columns, rows: Math.ceil(players / columns) };
}

export function Tally(scene: RevealProps) {
  const { game, reveal } = scene;
  const order = [
    ...new Set([game.presenter, ...reveal.guesses.map(({ seat }) => seat), ...seats.value.keys()]),
  ];
  const { columns, rows } = tallyShape(order.length);
  return (
    <div class="payout">
      <ul
        class={classes(columns > 1 && "payout-dense")}
        style={{ "--rows": rows }}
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
            faceDown={beat < PICKS_SHOWN}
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
      <span class="payout-point">{scored && beat >= POINTS_FLY && <PlusOne from=".answer-card" />}</span>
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
  if (beat < PICKS_SHOWN) return t("Has guessed");
  if (told && guess.right) return first ? t("First! Bonus step") : t("Guessed right");
  return first ? t("First to guess: {number}", { number }) : t("Guessed {number}", { number });
}
