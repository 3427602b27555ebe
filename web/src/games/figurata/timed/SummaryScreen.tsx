// A phone after a turn against the clock.
import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import type { TimedGame } from "../people";
import { NextTurnButton } from "../ReadyButton";
import { HideTurnButton, Summary } from "./Summary";

interface Props {
  game: TimedGame;
  status: ComponentChildren;
  headline: string;
  /** How the game stands. */
  children: ComponentChildren;
  class?: string;
}

export function SummaryScreen({ game, status, headline, children, class: extra }: Props) {
  return (
    <PhoneScreen
      class={classes("figurata-phone summary-phone", extra)}
      status={status}
      prompt={headline}
      countdown={false}
      aside={children}
      action={
        <>
          <HideTurnButton game={game} />
          <NextTurnButton game={game} />
        </>
      }
    >
      <Summary results={game.summary} />
    </PhoneScreen>
  );
}
