/** What the host is offered for who is in the room: small children, and people who share a device. */
import type { Lobby } from "../../net/protocol";
import { act } from "../../net/room";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/controls";
import { t } from "../../ui/text";
import { room } from "../room/current";
import { changeOptions, chosenOptions } from "./chosenOptions";
import "./Household.css";

export function ChildrenSwitch() {
  const { children, pace } = room.value.settings;
  // A host who has turned the timers off keeps that.
  const paceFor = (on: boolean) => (pace === "untimed" ? pace : on ? "relaxed" : "normal");
  return (
    <Switch
      label={t("With small children")}
      hint={children ? t("Pictures, easier and shorter games, and more time.") : undefined}
      value={children}
      onChange={(on) => act({ type: "configure", children: on, pace: paceFor(on) })}
    />
  );
}

export function RaceAdvice({ lobby }: { lobby: Lobby }) {
  if (Object.keys(lobby.without_race).length === 0) return null;
  return (
    <div class="race-advice paper">
      <p>{t("It pays to be first in this game, which is unfair to those who share a phone.")}</p>
      <Button kind="secondary" onClick={() => changeOptions(chosenOptions(lobby), lobby.without_race)}>
        {t("Play without the race")}
      </Button>
    </div>
  );
}
