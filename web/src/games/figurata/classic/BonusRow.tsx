// F13, F14: the steps that right runners have taken, and what each is worth at the end.

import { holder } from "../../../net/room";
import { Token } from "../../../ui/Token";
import { list, t, tn } from "../../../ui/text";
import { Pictogram } from "../Pictogram";
import { nameOf } from "../people";
import { pileAt } from "./pile";
import type { RevealProps } from "./Reveal";
import { POINTS_FLY } from "./revealing";
import "./BonusRow.css";

const SHOWN_STEPS = 6;

export function BonusRow({ game, reveal, beat }: RevealProps) {
  const stepping = reveal.bonus_step !== null && beat < POINTS_FLY ? reveal.runner : null;
  const steps = game.bonus_steps.map((step, seat) => step - Number(seat === stepping));
  // A long row is shown around the runner of the moment.
  const focus = reveal.bonus_step ?? Math.max(...game.bonus_steps);
  const first = Math.max(1, Math.min(focus + 1, game.bonus_row.length) - SHOWN_STEPS + 1);
  const placeOf = (step: number) => Math.min(Math.max(step - first, -1), SHOWN_STEPS - 1);
  const standings = steps.flatMap((step, seat) =>
    step
      ? [
          tn(game.bonus_row[step - 1] ?? 0, "{name} {count} point", "{name} {count} points", {
            name: nameOf(seat),
          }),
        ]
      : [],
  );

  return (
    <div
      class="bonus-row"
      style={{ "--steps": SHOWN_STEPS }}
      role="img"
      aria-label={
        standings.length ? t("Bonus at the end: {bonuses}", { bonuses: list(standings) }) : t("No bonus yet")
      }
    >
      <span class="bonus-title">
        <Pictogram name="runner" />
        {t("Bonus")}
      </span>
      <div class="bonus-steps">
        {game.bonus_row.slice(first - 1, first - 1 + SHOWN_STEPS).map((value, index) => (
          <span key={index} class="bonus-step">
            +{value}
          </span>
        ))}
        {steps.map((step, seat) => {
          const pile = pileAt(steps, step, reveal.bonus_step === step ? reveal.runner : null);
          const level = pile.indexOf(seat);
          // A pile leans, so that a sliver of every token shows.
          const lean = (level + 1) / (pile.length + 1) - 0.5;
          const shown = step >= first && step < first + SHOWN_STEPS;
          return (
            <span
              key={seat}
              class="bonus-token"
              style={{
                "--at": placeOf(step),
                "--lean": lean,
                "--rise": level / Math.max(pile.length - 1, 2),
                opacity: Number(shown),
                zIndex: level,
              }}
            >
              <Token badge={holder(seat).badge} />
            </span>
          );
        })}
      </div>
    </div>
  );
}
