// The TV in a game against the clock.
import type { ComponentChildren } from "preact";
import { TableScreen } from "../../../ui/TableScreen";
import { nextTurn, type TimedGame } from "../people";
import { Waiting } from "../ReadyButton";
import { HideTurnButton } from "./Summary";
import { tvProgress } from "./texts";

interface Props {
  game: TimedGame;
  headline: string;
  side?: ComponentChildren;
  children: ComponentChildren;
}

export function TimedTv({ game, headline, side, children }: Props) {
  const handingOver = game.phase === "summary" && game.next_presenter !== null;
  return (
    <TableScreen
      class="figurata-table"
      status={handingOver ? `${tvProgress(game)} · ${nextTurn(game)}` : tvProgress(game)}
      headline={headline}
      countdown={game.phase === "present" || game.phase === "last_call"}
      side={side}
      footer={
        <>
          <HideTurnButton game={game} />
          <Waiting game={game} />
        </>
      }
    >
      {children}
    </TableScreen>
  );
}
