/** Everything inside a room: picks the screen for the moment, and lays the shell's parts over it. */

import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { linkNews, status, view } from "../../net/room";
import type { Screens } from "../../sdk/game";
import { IconButton } from "../../ui/Button";
import { Chrome } from "../../ui/chrome";
import { landscape, useTableScreen } from "../../ui/device";
import { keepAwake } from "../../ui/keepAwake";
import { t } from "../../ui/text";
import { useStumpedBots } from "../bots/stumped";
import { Lobby } from "../lobby/Lobby";
import { TableLobby } from "../lobby/TableLobby";
import { hostSeesTable, Menu, RulesSheet } from "../menu/Menu";
import { PhoneResults, TableResults } from "../results/Results";
import { AbsentAlert, GoOnButton, mustDecide } from "./Absent";
import { findAddresses } from "./addresses";
import { OpenAlbum } from "./album";
import { Banner } from "./Banner";
import { Briefing } from "./Briefing";
import { Corner } from "./Corner";
import { currentGame, room, stage } from "./current";
import { prefetchGames, WithScreens } from "./gameScreens";
import { useRoomNews } from "./news";
import { Paused } from "./Paused";
import { ReactButton, Reactions } from "./Reactions";
import { SecureWay } from "./SecureWay";
import { closeSheet, OpenSheet, openSheet } from "./sheets";
import "./Room.css";

interface Props {
  tv?: boolean;
  /** Lets a watcher become a player. */
  onJoin?: () => void;
}

export function Room({ tv = false, onJoin }: Props) {
  const { code, you } = room.value;
  const hostsOnTable = you?.role === "host_only" && hostSeesTable.value && stage.value !== "lobby";
  const onTable = landscape.value && (tv || hostsOnTable);
  const live = status.value === "live";

  useTableScreen(onTable);
  useRoomNews();
  useStumpedBots();
  useEffect(keepAwake, []);
  useEffect(() => void prefetchGames(), []);
  useEffect(() => void (live && findAddresses(code)), [code, live, linkNews.value]);
  useLayoutEffect(() => closeSheet, [stage.value]);
  useEffect(() => {
    document.title = `${code} · Shapeparty`;
    return () => {
      document.title = "Shapeparty";
    };
  }, [code]);

  const chrome = useMemo(
    () => ({
      menuButton: <MenuButton onJoin={onJoin} />,
      tools: <Tools />,
      goOnButton: !onTable && <GoOnButton />,
      corner: <Corner />,
      secureWay: <SecureWay />,
    }),
    [onTable],
  );
  return (
    <Chrome.Provider value={chrome}>
      <div style={{ "--game-colour": `var(--${currentGame.value.colour})` }}>
        <Screen onTable={onTable} onJoin={onJoin} />
        <Reactions />
        <Banner />
        <OpenAlbum />
        <OpenSheet />
      </div>
    </Chrome.Provider>
  );
}

function Screen({ onTable, onJoin }: { onTable: boolean } & Pick<Props, "onJoin">) {
  if (stage.value === "lobby") return onTable ? <TableLobby /> : <Lobby onJoin={onJoin} />;
  const paused = Boolean(room.value.match?.paused);
  const stages = {
    briefing: <Briefing onTable={onTable} />,
    game: (
      <WithScreens key={room.value.match?.table}>
        {(screens) => <Play screens={screens} onTable={onTable} />}
      </WithScreens>
    ),
    results: (
      <WithScreens>
        {(screens) => (onTable ? <TableResults screens={screens} /> : <PhoneResults screens={screens} />)}
      </WithScreens>
    ),
  };
  // A paused game stays on the page, unseen, so that a half-made move or a camera survives the pause.
  return (
    <>
      <div class={paused ? "room-held" : undefined} inert={paused}>
        {stages[stage.value]}
      </div>
      {paused && <Paused onTable={onTable} />}
    </>
  );
}

function Play({ screens: { Phone, Tv = Phone }, onTable }: { screens: Screens; onTable: boolean }) {
  const game = view.value?.game;
  if (!game) return null;
  return onTable ? <Tv game={game} /> : <Phone game={game} />;
}

function MenuButton({ onJoin }: Pick<Props, "onJoin">) {
  return (
    <IconButton
      kind="quiet"
      icon="menu"
      label={t("Menu")}
      onClick={() => openSheet(<Menu onJoin={onJoin} />)}
    />
  );
}

function Tools() {
  return (
    <>
      {/* The bar has no room for both, and the menu has the rules too. */}
      {mustDecide.value ? (
        <AbsentAlert />
      ) : (
        <IconButton kind="quiet" icon="help" label={t("Rules")} onClick={() => openSheet(<RulesSheet />)} />
      )}
      <ReactButton />
    </>
  );
}
