/** The frame around a game's how-to, which runs until everybody has skipped it or its time is up. */

import { useLayoutEffect } from "preact/hooks";
import { act, isHost, seatsByTable } from "../../net/room";
import { peopleHere } from "../../net/sharing";
import type { Screens } from "../../sdk/game";
import { Button } from "../../ui/Button";
import { PhoneScreen } from "../../ui/PhoneScreen";
import { TableScreen } from "../../ui/TableScreen";
import { t } from "../../ui/text";
import { WaitingFor } from "../../ui/WaitingFor";
import { noteHowToSeen } from "../howToSeen";
import { currentGame, room } from "./current";
import { WithScreens } from "./gameScreens";

export function Briefing({ onTv }: { onTv: boolean }) {
  const { match } = room.value;
  const watching = match?.briefing ?? [];
  const title = t("How to play {game}", { game: currentGame.value.title() });
  const watchers = seatsByTable.value.flat().filter(({ player, away }) => !away && watching.includes(player));
  const waiting = <WaitingFor players={watchers} />;
  useLayoutEffect(() => noteHowToSeen(currentGame.value.name), []);
  const howTo = (
    <div class="room-stage">
      <WithScreens>{({ HowTo, Rules }) => (HowTo ? <HowTo /> : <RulesInstead Rules={Rules} />)}</WithScreens>
    </div>
  );
  // While somebody is offline, the offer to go on without them takes its place.
  const startNow = isHost.value && (onTv || !watchers.some(({ offline }) => offline)) && (
    <Button icon="skip" onClick={() => act({ type: "skip_how_to" })}>
      {t("Start now")}
    </Button>
  );

  if (onTv) {
    return (
      <TableScreen headline={title} footer={startNow || waiting}>
        {howTo}
      </TableScreen>
    );
  }
  const ready = peopleHere.value.some(({ id }) => watching.includes(id)) && (
    <Button kind="primary" icon="check" onClick={() => act({ type: "briefed" })}>
      {t("Got it!")}
    </Button>
  );
  return (
    <PhoneScreen
      class="phone-title-card"
      prompt={title}
      action={
        ready || (
          <>
            {waiting}
            {startNow}
          </>
        )
      }
    >
      {howTo}
    </PhoneScreen>
  );
}

function RulesInstead({ Rules }: Pick<Screens, "Rules">) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="room-rules" aria-label={t("Rules")} tabIndex={0}>
      <Rules />
    </section>
  );
}
