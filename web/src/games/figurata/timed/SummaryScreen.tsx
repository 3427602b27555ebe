// A phone after a turn against the clock.
import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import type { TimedGame } from "../people";
import { ReadyButton } from "../ReadyButton";
import { Summary } from "./Summary";
import { nextUp } from "./texts";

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
      action={<ReadyButton game={game} label={nextUp(game)} />}
    >
      <Summary results={game.summary} />
    </PhoneScreen>
  );
}
