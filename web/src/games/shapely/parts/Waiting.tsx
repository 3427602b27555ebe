import { WaitingFor } from "../../../ui/WaitingFor";
import { type GameProps, holder } from "../reading";

export function Waiting({ game }: GameProps) {
  return <WaitingFor players={game.waiting_for.map(holder)} />;
}
