// Every figure of a turn that has ended.

import { isTableScreen } from "../../../ui/device";
import { AudienceMarks } from "../Audience";
import { isOnScreen, type TimedGame } from "../people";
import type { TimedResult } from "../protocol";
import { HidePoseButton } from "../stage/HidePose";
import { ResultCard, shortOutcome } from "./Result";
import "./Summary.css";

/** More than this would be too small to read. Only a presenter who skips and skips gets there. */
const MOST_SHOWN = 30;

export function Summary({ results }: { results: readonly TimedResult[] }) {
  const shown =
    results.length > MOST_SHOWN ? results.filter(({ guess }) => guess !== null).slice(-MOST_SHOWN) : results;
  const columns = Math.max(2, Math.ceil(Math.sqrt(shown.length * (isTableScreen.value ? 2 : 1))));
  return (
    <ul class="summary" style={{ "--columns": columns, "--rows": Math.ceil(shown.length / columns) }}>
      {shown.map((result, index) => (
        <li key={result.step} class={`last-result-${result.outcome}`} style={{ "--order": index }}>
          <ResultCard result={result} />
          <AudienceMarks step={result.step} />
          <span aria-hidden="true">{shortOutcome(result)}</span>
        </li>
      ))}
    </ul>
  );
}

/** A summary shows no pose, but the album will. */
export function HideTurnButton({ game }: { game: TimedGame }) {
  return isOnScreen(game) && game.summary.some(({ hidden }) => !hidden) ? (
    <HidePoseButton game={game} />
  ) : null;
}
