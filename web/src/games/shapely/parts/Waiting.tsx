import { holder } from "../../../net/room";
import { WaitingFor } from "../../../ui/WaitingFor";
import type { GameProps } from "../selectors";

export function Waiting({ game }: GameProps) {
  return <WaitingFor players={game.waiting_for.map(holder)} />;
}
