/** The corner of a table screen: how latecomers get in, how many watch, and which table is on show. */
import { isHost } from "../../net/room";
import { Button, IconButton } from "../../ui/Button";
import { audible, sound, soundUnlocked } from "../../ui/sound";
import { t } from "../../ui/text";
import { WatcherCount } from "../audience/WatcherCount";
import { DeskAlert, deskCall } from "../desk/DeskAlert";
import { hidesCode } from "../desk/rules";
import { TableTabs } from "../tables/Tables";
import { AbsentAlert } from "./Absent";
import { address, isAddressLong, spoken } from "./addresses";
import { room, stage } from "./current";
import "./Corner.css";

export function Corner() {
  const silenced = !soundUnlocked.value && sound.value === "on" && audible.value;
  // The host's buttons need the room.
  const isFull = deskCall.value !== null || (isHost.value && stage.value === "results");
  return (
    <div class="corner">
      {/* Any tap unlocks the sound. This only gives people something to tap. */}
      {silenced &&
        (stage.value === "lobby" ? (
          <Button icon="sound">{t("Turn on sound")}</Button>
        ) : (
          <IconButton icon="sound" label={t("Turn on sound")} />
        ))}
      <DeskAlert />
      <AbsentAlert />
      {!room.value.match?.over && <TableTabs />}
      {stage.value !== "lobby" && !isFull && <WatcherCount brief />}
      {stage.value !== "lobby" && !room.value.settings.locked && !hidesCode.value && !isFull && (
        <p class="corner-join">
          {!isAddressLong.value && <span class="soft">{spoken(address.value)}</span>}
          <strong class="paper">{room.value.code}</strong>
        </p>
      )}
    </div>
  );
}
