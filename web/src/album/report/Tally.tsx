import { t } from "../../ui/text";

interface Props {
  of: { picks: number; right: number };
  /** The number of picks that fills the bar, so that a list's bars can be compared. */
  most: number;
}

/** The wrong picks, and then the right ones, as a bar and in words. */
export function Tally({ of: { picks, right }, most }: Props) {
  const wrong = picks - right;
  const share = (count: number) => ({ width: `${(100 * count) / Math.max(most, 1)}%` });
  return (
    <span class="report-tally">
      <span class="report-bar">
        {wrong > 0 && <span class="report-bar-wrong" style={share(wrong)} />}
        {right > 0 && <span class="report-bar-right" style={share(right)} />}
      </span>
      <span>{picks > 0 ? t("{wrong} of {picks} wrong", { wrong, picks }) : t("No guesses")}</span>
    </span>
  );
}
