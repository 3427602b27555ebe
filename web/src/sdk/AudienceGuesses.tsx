/** How the audience guessed: the choices that most of them took, and the answer. */
import type { ComponentChildren } from "preact";
import type { AudienceResult } from "../net/protocol";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { locale, t, tn } from "../ui/text";
import { resultOnShow } from "./audience";
import { guessCount, percent, topShares } from "./shares";
import "./AudienceGuesses.css";

interface Props {
  /** A choice in a word or two. */
  label(choice: number): string;
  /** Stands in place of the label, in a square of 1.75em. */
  picture?(choice: number): ComponentChildren;
  /** False while the screen still holds the answer back. */
  told?: boolean;
  /** How many choices there is room for. */
  most?: number;
  result?: AudienceResult | null;
}

/** One line, 2.25em high. It fills its width, and draws nothing if nobody guessed along. */
export function AudienceGuesses({
  label,
  picture,
  told = true,
  most = 3,
  result = resultOnShow.value,
}: Props) {
  if (!result?.counts.length) return null;
  const count = guessCount(result);
  const shares = topShares(result, most, told).map(({ choice, share }) => ({
    choice,
    share,
    text: percent(share, locale.value),
    isRight: told && choice === result.answer,
  }));
  const title = tn(count, "{count} audience guess", "{count} audience guesses");
  const spoken = shares.map(({ choice, text, isRight }) => {
    const values = { choice: label(choice), share: text };
    return isRight ? t("{choice}, the answer: {share}", values) : t("{choice}: {share}", values);
  });
  return (
    <div
      key={result.step}
      class={classes("audience-guesses", picture && "audience-guesses-pictured")}
      role="img"
      aria-label={[title, ...spoken].join(". ")}
    >
      <span class="audience-guesses-title">{t("Audience")}</span>
      {shares.map(({ choice, share, text, isRight }) => (
        <span key={choice} class={classes("audience-share", isRight && "audience-share-right")}>
          <span class="audience-share-bar" style={{ width: `${100 * share}%` }} />
          <span class={picture ? "audience-share-picture" : "audience-share-label"}>
            {(picture ?? label)(choice)}
          </span>
          {isRight && <Icon name="check" />}
          <b>{text}</b>
        </span>
      ))}
    </div>
  );
}
