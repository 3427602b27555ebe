/** The frame around a game's how-to, which runs until everybody has skipped it or its time is up. */
import { act, isHost } from "../../net/room";
import { Button } from "../../ui/Button";
import { PhoneScreen } from "../../ui/PhoneScreen";
import { TableScreen } from "../../ui/TableScreen";
import { t } from "../../ui/text";
import { WaitingFor } from "../../ui/WaitingFor";
import { listing } from "../catalogue";
import { gameName, playersById, room } from "./current";
import { GamePart } from "./games";

export function Briefing({ onTable }: { onTable: boolean }) {
  const { match, you } = room.value;
  const watching = match?.briefing ?? [];
  const title = t("How to play {game}", { game: listing(gameName.value).title });
  const waiting = <WaitingFor players={playersById(watching)} />;
  const howTo = (
    <div class="room-stage">
      <GamePart part="HowTo" />
    </div>
  );
  const startNow = isHost.value && (
    <Button icon="skip" onClick={() => act({ type: "skip_how_to" })}>
      {t("Start now")}
    </Button>
  );

  if (onTable) {
    return (
      <TableScreen headline={title} footer={startNow || waiting}>
        {howTo}
      </TableScreen>
    );
  }
  const ready = you && watching.includes(you.id) && (
    <Button kind="primary" onClick={() => act({ type: "briefed" })}>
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
