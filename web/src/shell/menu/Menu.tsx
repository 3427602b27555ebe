/** The menu, which is one tap away on every screen of a room. */
import { signal } from "@preact/signals";
import { appUrl } from "../../net/http";
import { act, isHost } from "../../net/room";
import { peopleHere } from "../../net/sharing";
import { computerSecret } from "../../net/tokens";
import { theme } from "../../ui/appearance";
import { Button, LinkButton } from "../../ui/Button";
import { Choice, Switch } from "../../ui/controls";
import { isIos, landscape, mediaQuery } from "../../ui/device";
import { Sheet } from "../../ui/Sheet";
import { playSound, sound } from "../../ui/sound";
import { t } from "../../ui/text";
import { WatcherCount } from "../audience/WatcherCount";
import { roomTitle } from "../desk/rules";
import { KeepButton, WallButton } from "../group/WallButton";
import { HeartMenuButton } from "../hearts/HeartButton";
import { InviteSheet } from "../lobby/Invite";
import { currentGame, isOwner, room } from "../room/current";
import { WithScreens } from "../room/gameScreens";
import { askFirst, closeSheet, openSheet } from "../room/sheets";
import { go } from "../route";
import { TableList } from "../tables/Tables";
import { GameTools, RoomSwitches } from "./HostTools";
import { LanguageSelect } from "./LanguageSelect";
import { PicturesSwitch } from "./PicturesSwitch";
import { PlayersSheet } from "./Players";
import "./Menu.css";

/** An owner who only hosts from a laptop has most likely put it where everybody can see it. */
export const hostSeesTv = signal(mediaQuery("(min-width: 60em)").peek());

export function RulesSheet() {
  return (
    <Sheet title={t("Rules of {game}", { game: currentGame.value.title() })} onClose={closeSheet}>
      <WithScreens>{({ Rules }) => <Rules />}</WithScreens>
    </Sheet>
  );
}

export function Menu({ onJoin }: { onJoin?: () => void }) {
  const { you, lobby } = room.value;
  return (
    <Sheet title={roomTitle.value} onClose={closeSheet}>
      {isHost.value && !lobby && <GameTools />}
      <div class="menu-tiles">
        <Button icon="help" onClick={() => openSheet(<RulesSheet />)}>
          {t("Rules")}
        </Button>
        <Button icon="people" onClick={() => openSheet(<PlayersSheet />)}>
          {t("Players")}
        </Button>
        <Button icon="plus" onClick={() => openSheet(<InviteSheet />)}>
          {t("Invite")}
        </Button>
      </div>
      <WatcherCount />
      <HeartMenuButton />
      <WallButton />
      <KeepButton />
      <TableList />
      {isHost.value && <RoomSwitches />}
      <DeviceSettings />
      {!you && onJoin && (
        <Button kind="secondary" onClick={onJoin}>
          {t("Join as a player")}
        </Button>
      )}
      {computerSecret.value && (
        <LinkButton icon="computer" href={appUrl("computer")} newTab>
          {t("This computer")}
        </LinkButton>
      )}
      <Button icon="leave" onClick={you ? askToLeave : () => go(".")}>
        {t("Leave the room")}
      </Button>
    </Sheet>
  );
}

function askToLeave(): void {
  const hasCompanions = peopleHere.value.some(({ shares }) => shares);
  askFirst({
    title: t("Leave the room?"),
    text: `${hasCompanions ? t("Everybody on this device leaves.") : ""} ${leavingConsequence()}`.trim(),
    verb: t("Leave"),
    onConfirm: () => act({ type: "leave" }),
  });
}

function leavingConsequence(): string {
  const { settings, you, lobby } = room.value;
  if (!settings.locked || isOwner.value)
    return t("The others play on without you. You can come back with the same link.");
  return you?.role === "player" && !lobby
    ? t(
        "The room is locked. You can come back until this game ends, and after that only if the host unlocks it.",
      )
    : t("The room is locked. You can come back only if the host unlocks it.");
}

function DeviceSettings() {
  return (
    <section class="menu-section">
      <h3>{t("On this device")}</h3>
      <Switch
        label={t("Sound")}
        hint={isIos ? t("Silent mode mutes it too.") : undefined}
        value={sound.value === "on"}
        onChange={(on) => {
          sound.value = on ? "on" : "off";
          playSound("pop");
        }}
      />
      {currentGame.value.takesOwnWords &&
        peopleHere.value.map((player, _, all) => (
          <PicturesSwitch key={player.id} player={player} named={all.length > 1} />
        ))}
      {room.value.you?.role === "host_only" && peopleHere.value.length === 0 && landscape.value && (
        <Switch
          label={t("Show games as the table screen")}
          value={hostSeesTv.value}
          onChange={(on) => {
            hostSeesTv.value = on;
          }}
        />
      )}
      <LanguageSelect />
      <Choice
        label={t("Theme")}
        value={theme.value}
        options={
          [
            { value: "auto", label: t("Automatic") },
            { value: "light", label: t("Light") },
            { value: "dark", label: t("Dark") },
          ] as const
        }
        onChange={(chosen) => {
          theme.value = chosen;
        }}
      />
    </section>
  );
}
