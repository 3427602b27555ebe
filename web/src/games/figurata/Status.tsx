import { ownScore } from "../../sdk/audience";
import { tn } from "../../ui/text";

interface Props {
  progress: string;
  own?: string;
  /** Points for guessing along that would give away an answer which is still face down. */
  heldBack?: number;
}

/** Where the game stands, over the points of whoever has this phone. */
export function Status({ progress, own, heldBack = 0 }: Props) {
  const points = ownScore.value;
  return (
    <div class="figurata-status">
      <p>{progress}</p>
      <p>{points === null ? own : tn(points - heldBack, "{count} point", "{count} points")}</p>
    </div>
  );
}
