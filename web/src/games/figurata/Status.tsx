import { tn } from "../../ui/text";
import { audienceScore } from "./people";

/** Where the game stands, over the points of this phone's player or guest. */
export function Status({ progress, own }: { progress: string; own?: string }) {
  const points = audienceScore();
  return (
    <div class="figurata-status">
      <p>{progress}</p>
      <p>{points === null ? own : tn(points, "{count} point", "{count} points")}</p>
    </div>
  );
}
