import { holder, play } from "../../net/room";
import { Button } from "../../ui/Button";
import { WaitingFor } from "../../ui/WaitingFor";
import type { AnyFigurata } from "./people";

export function Waiting({ game }: { game: AnyFigurata }) {
  return <WaitingFor players={game.waiting_for.map(holder)} />;
}

/** Moves the game on, and then shows who has yet to. */
export function ReadyButton({ game, label }: { game: AnyFigurata; label: string }) {
  if (!game.you?.can_ready) return <Waiting game={game} />;
  return (
    <Button kind="primary" onClick={() => play({ type: "ready" })}>
      {label}
    </Button>
  );
}
