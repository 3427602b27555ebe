// How the audience guessed a figure, and whether this phone was right.
import type { AudienceResult } from "../../net/protocol";
import { AudienceGuesses } from "../../sdk/AudienceGuesses";
import { ownGuessFor, resultOf } from "../../sdk/audience";
import { percent, rightShare } from "../../sdk/shares";
import { Icon } from "../../ui/Icon";
import { locale, t } from "../../ui/text";
import { Card } from "./board/Card";
import type { AnyFigurata } from "./people";
import "./Audience.css";

interface Props {
  game: AnyFigurata;
  result: AudienceResult | null;
  /** The answer's figure, whose card may have left the table. */
  figure: string | null;
  told?: boolean;
  most?: number;
}

export function AudienceCards({ game, result, figure, told, most }: Props) {
  const figureOf = (number: number) => (number === result?.answer && figure) || game.grid[number - 1];
  return (
    <AudienceGuesses
      result={result}
      told={told}
      most={most}
      label={(number) => t("Card {number}", { number })}
      picture={(number) => <Card figure={figureOf(number)} />}
    />
  );
}

/** The same in a corner of a card, for the figure of that step. */
export function AudienceMarks({ step }: { step: number }) {
  const result = resultOf(step);
  if (!result?.counts.length) return null;
  const share = percent(rightShare(result), locale.value);
  const guess = ownGuessFor(result);
  const isRight = guess === result.answer;
  return (
    <span class="audience-marks">
      <span role="img" aria-label={t("{share} of the audience found it", { share })}>
        <Icon name="eye" />
        {share}
      </span>
      {guess !== null && (
        <span
          class={isRight ? "audience-mark-right" : "audience-mark-wrong"}
          role="img"
          aria-label={guessVerdict(result.answer, guess)}
        >
          <Icon name={isRight ? "check" : "close"} />
          {t("you")}
        </span>
      )}
    </span>
  );
}

export function guessVerdict(number: number, guess: number): string {
  return guess === number
    ? t("Right! A point for you")
    : t("It was {number}, and you said {guess}", { number, guess });
}
