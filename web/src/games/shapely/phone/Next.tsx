import { play } from "../../../net/room";
import { awaitedHere, readyAll } from "../../../net/sharing";
import { Button } from "../../../ui/Button";
import { t } from "../../../ui/text";
import { Waiting } from "../parts/Waiting";
import type { GameProps } from "../selectors";

/**
 * Moves on from a reveal or a tally before its time is up, once everybody has pressed it.
 * Those who share a device look at it together, so one press counts for them all.
 */
export function Next({ game }: GameProps) {
  const isForAll = awaitedHere.value.length > 0;
  if (!isForAll && !game.you?.can_ready) return <Waiting game={game} />;
  return (
    <Button kind="primary" icon="next" onClick={isForAll ? readyAll : () => play({ type: "ready" })}>
      {t("Next")}
    </Button>
  );
}
