// The phone of everybody but the presenter, in every game.
import type { ComponentChildren } from "preact";
import { isSkipped } from "../../net/room";
import { classes } from "../../ui/classes";
import { PhoneScreen } from "../../ui/PhoneScreen";
import { Board, type Pointer } from "./board/Board";
import { LockButton } from "./board/LockButton";
import { outOfHands, type Picking, usePicking } from "./board/picking";
import { useSummons } from "./hooks";
import { type AnyFigurata, isOnScreen } from "./people";
import { Waiting } from "./ReadyButton";
import { Spotlight } from "./stage/Spotlight";
import { Stage } from "./stage/Stage";

interface Props {
  game: AnyFigurata;
  status: ComponentChildren;
  prompt(picking: Picking | undefined): string;
  news: ComponentChildren;
  pointers?: readonly Pointer[];
}

export function GuessScreen({ game, status, prompt, news, pointers }: Props) {
  const picking = usePicking(game);
  useSummons(game.you?.can_guess ? `${game.presenter} ${game.phase === "last_call"}` : null);
  return (
    <PhoneScreen
      class={classes("figurata-phone", isOnScreen(game) && "figurata-with-pose")}
      status={status}
      prompt={outOfHands(picking) ?? prompt(picking)}
      countdown={game.phase === "present" || game.phase === "last_call"}
      aside={<Stage picture={<Spotlight game={game} />}>{news}</Stage>}
      action={picking?.open ? <LockButton picking={picking} /> : <Waiting game={game} />}
    >
      <Board game={game} picking={picking} pointers={pointers} faded={isSkipped.value} />
    </PhoneScreen>
  );
}
