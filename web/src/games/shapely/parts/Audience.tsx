import { AudienceGuesses } from "../../../sdk/AudienceGuesses";
import { resultOnShow } from "../../../sdk/audience";
import { type GameProps, slotAt } from "../selectors";
import type { Show } from "../show";
import "./Audience.css";

/** How the audience guessed. It has its room from the start of the reveal, and comes with the players' picks. */
export function Audience({ game, show, most }: GameProps & { show: Show; most: number }) {
  if (!resultOnShow.value) return null;
  const label = (slot: number) => slotAt(game, slot)?.word ?? "";
  return (
    <div class="shapely-audience">
      {show.picksShown && <AudienceGuesses label={label} told={show.answerShown} most={most} />}
    </div>
  );
}
