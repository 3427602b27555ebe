import { play } from "../../net/room";
import { Button } from "../../ui/Button";
import { WaitingFor } from "../../ui/WaitingFor";
import { useSpareFocus } from "./hooks";
import { type AnyFigurata, holder } from "./people";

export function Waiting({ game }: { game: AnyFigurata }) {
  return <WaitingFor players={game.waiting_for.map(holder)} />;
}

/** Moves the game on, and then shows who has yet to. */
export function ReadyButton({ game, label }: { game: AnyFigurata; label: string }) {
  const wanted = game.you?.can_ready ?? false;
  const row = useSpareFocus<HTMLDivElement>("button", wanted);
  if (!wanted) return <Waiting game={game} />;
  return (
    <div class="ready-row" ref={row}>
      <Button kind="primary" onClick={() => play({ type: "ready" })}>
        {label}
      </Button>
    </div>
  );
}
