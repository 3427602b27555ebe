import { tn } from "../../ui/text";
import { audienceScore } from "./people";

/** Where the game stands, over the points of this phone's player or guest. */
export function Status({ progress, own }: { progress: string; own?: string }) {
  const along = audienceScore();
  return (
    <>
      <div>{progress}</div>
      <div>{along === null ? own : tn(along, "{count} audience point", "{count} audience points")}</div>
    </>
  );
}
