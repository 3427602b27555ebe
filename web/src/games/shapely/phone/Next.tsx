import { play } from "../../../net/room";
import { Button } from "../../../ui/Button";
import { t } from "../../../ui/text";
import { Waiting } from "../parts/Waiting";
import type { GameProps } from "../selectors";

/** Moves on from a reveal or a tally before its time is up, once everybody has pressed it. */
export function Next({ game }: GameProps) {
  if (!game.you?.can_ready) return <Waiting game={game} />;
  return (
    <Button kind="primary" onClick={() => play({ type: "ready" })}>
      {t("Next")}
    </Button>
  );
}
