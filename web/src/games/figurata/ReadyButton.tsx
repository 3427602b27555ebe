import type { ComponentChildren } from "preact";
import { holder, play } from "../../net/room";
import { awaitedHere, readyAll } from "../../net/sharing";
import { Button } from "../../ui/Button";
import type { IconName } from "../../ui/Icon";
import { Token } from "../../ui/Token";
import { WaitingFor } from "../../ui/WaitingFor";
import { type AnyFigurata, nextTurn } from "./people";

export function Waiting({ game }: { game: AnyFigurata }) {
  return <WaitingFor players={game.waiting_for.map(holder)} />;
}

interface Props {
  game: AnyFigurata;
  /** It says the same as the label, for a child who cannot read. */
  icon: IconName;
  children: ComponentChildren;
}

/** Moves the game on, and then shows who has yet to. */
export function ReadyButton({ game, icon, children }: Props) {
  const forAll = !game.you && awaitedHere.value.length > 0;
  if (!forAll && !game.you?.can_ready) return <Waiting game={game} />;
  return (
    <Button kind="primary" icon={icon} onClick={forAll ? readyAll : () => play({ type: "ready" })}>
      {children}
    </Button>
  );
}

/** Ends a turn, and shows whose is next. */
export function NextTurnButton({ game }: { game: AnyFigurata }) {
  const next = game.next_presenter;
  return (
    <ReadyButton game={game} icon={next === null ? "crown" : "next"}>
      {nextTurn(game)}
      {next !== null && <Token badge={holder(next).badge} />}
    </ReadyButton>
  );
}
