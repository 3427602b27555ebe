import { act, isHost } from "../../net/room";
import { Button } from "../../ui/Button";
import { PhoneScreen } from "../../ui/PhoneScreen";
import { Piece } from "../../ui/Piece";
import { TableScreen } from "../../ui/TableScreen";
import { t } from "../../ui/text";

export function Paused({ onTv }: { onTv: boolean }) {
  const sign = (
    <svg class="room-paused" viewBox="0 0 40 40" aria-hidden="true">
      <Piece id="plank" colour="tomato" x={10} y={20} turn={87} />
      <Piece id="plank" colour="teal" x={30} y={20} turn={94} />
    </svg>
  );
  const action = isHost.value ? (
    <Button kind={onTv ? "secondary" : "primary"} icon="play" onClick={() => act({ type: "resume" })}>
      {t("Resume")}
    </Button>
  ) : (
    <p class={onTv ? undefined : "room-note"}>{t("The clock stands still until the host resumes.")}</p>
  );
  return onTv ? (
    <TableScreen headline={t("The game is paused")} footer={action}>
      {sign}
    </TableScreen>
  ) : (
    <PhoneScreen class="phone-title-card" prompt={t("The game is paused")} action={action}>
      {sign}
    </PhoneScreen>
  );
}
