import type { ComponentChildren } from "preact";
import { holder } from "../../../net/room";
import { PlayerChip, shortName } from "../../../ui/PlayerChip";
import { t } from "../../../ui/text";
import type { Ranked } from "./ranking";
import "./Rank.css";

interface Props extends Ranked {
  score: number;
  /** They go between the name and the score. */
  children?: ComponentChildren;
}

/** One line of a ranking. Points fly to its score. */
export function Rank({ seat, place, score, children }: Props) {
  return (
    <span class="crowd-rank">
      <span class="crowd-place">
        <span class="visually-hidden">{t("Place")} </span>
        {place}
      </span>
      <Name seat={seat} />
      {children}
      <b key={score} data-runner={seat}>
        {score}
      </b>
    </span>
  );
}

export function Name({ seat }: { seat: number }) {
  const player = holder(seat);
  return <PlayerChip player={{ ...player, name: shortName(player.name) }} dimmed={player.away} />;
}
