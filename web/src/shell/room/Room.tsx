/** Everything inside a room: picks the screen for the moment, and lays the shell's parts over it. */

import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { isInCrowd, linkNews, ownSeat, status, view } from "../../net/room";
import { sharedDevice } from "../../net/sharing";
import { tokenFor } from "../../net/tokens";
import type { Screens } from "../../sdk/game";
import { IconButton } from "../../ui/Button";
import { landscape, useTableScreen } from "../../ui/device";
import { keepAwake } from "../../ui/keepAwake";
import { ShellParts } from "../../ui/shellParts";
import { t } from "../../ui/text";
import { useStumpedBots } from "../bots/stumped";
import { DeskAlert, deskCall } from "../desk/DeskAlert";
import { hidesCode, isAudienceOnly } from "../desk/rules";
import { OpenWall } from "../group/WallButton";
import { HeartButton, offersHeart } from "../hearts/HeartButton";
import { rememberRoom } from "../history/remembered";
import { Lobby } from "../lobby/Lobby";
import { TvLobby } from "../lobby/TvLobby";
import { hostSeesTv, Menu, RulesSheet } from "../menu/Menu";
import { PhoneResults, TvResults } from "../results/Results";
import { HolderTag } from "../sharing/HolderTag";
import { SharedPlay } from "../sharing/SharedPlay";
import { useTableRotation } from "../tables/rotation";
import { severalTables, TableTag } from "../tables/Tables";
import { useRoomLists } from "../words/useRoomLists";
import { AbsentAlert, GoOnButton, mustDecide } from "./Absent";
import { OpenAlbum } from "./AlbumInRoom";
import { findAddresses } from "./addresses";
import { useRoomAnnouncements } from "./announcements";
import { Banner } from "./Banner";
import { Briefing } from "./Briefing";
import { Corner } from "./Corner";
import { currentGame, room, stage } from "./current";
import { prefetchGames, WithScreens } from "./gameScreens";
import { Paused } from "./Paused";
import { ReactButton, Reactions } from "./Reactions";
import { useRememberedWay } from "./rememberedWay";
import { SecureLinkOffer } from "./SecureLinkOffer";
import { closeSheet, OpenSheet, openSheet } from "./sheets";
import "./Room.css";

interface Props {
  tv?: boolean;
  /** Lets a watcher become a player. */
  onJoin?: () => void;
}

export function Room({ tv = false, onJoin: join }: Props) {
  const { code, you } = room.value;
  const onJoin = isAudienceOnly.value && !tokenFor(code) ? undefined : join;
  const hostsOnTv = you?.role === "host_only" && hostSeesTv.value && stage.value !== "lobby";
  const onTv = landscape.value && (tv || hostsOnTv);
  const live = status.value === "live";

  useTableScreen(onTv);
  useTableRotation(onTv);
  useRoomAnnouncements();
  useStumpedBots();
  useRememberedWay();
  useRoomLists();
  useEffect(keepAwake, []);
  useLayoutEffect(() => void (you && rememberRoom(code)), [code, you?.id]);
  useEffect(() => void prefetchGames(), []);
  useEffect(() => void (live && !isInCrowd.peek() && findAddresses(code)), [code, live, linkNews.value]);
  useLayoutEffect(() => closeSheet, [stage.value]);
  useLayoutEffect(() => {
    document.title = hidesCode.value ? "Shapeparty" : `${code} · Shapeparty`;
    return () => {
      document.title = "Shapeparty";
    };
  }, [code, hidesCode.value]);

  const shellParts = useMemo(
    () => ({
      menuButton: (
        <>
          <MenuButton onJoin={onJoin} />
          <TableTag />
        </>
      ),
      tools: <Tools />,
      goOnButton: !onTv && <GoOnButton />,
      deskButton: <DeskAlert />,
      corner: <Corner />,
      secureLinkOffer: <SecureLinkOffer />,
    }),
    [onTv, !onJoin],
  );
  return (
    <ShellParts.Provider value={shellParts}>
      <div style={{ "--game-colour": `var(--${currentGame.value.colour})` }}>
        <Screen onTv={onTv} onJoin={onJoin} />
        <Reactions />
        <Banner />
        <OpenAlbum />
        <OpenWall />
        <OpenSheet />
      </div>
    </ShellParts.Provider>
  );
}

function Screen({ onTv, onJoin }: { onTv: boolean } & Pick<Props, "onJoin">) {
  if (stage.value === "lobby") return onTv ? <TvLobby /> : <Lobby onJoin={onJoin} />;
  const paused = Boolean(room.value.match?.paused);
  const Results = onTv ? TvResults : PhoneResults;
  const stages = {
    briefing: <Briefing onTv={onTv} />,
    game: (
      <WithScreens key={room.value.match?.table}>
        {(screens) => <Play screens={screens} onTv={onTv} />}
      </WithScreens>
    ),
    results: (
      <WithScreens fallback={<Results scoring={{}} />}>
        {(screens) => <Results scoring={screens} />}
      </WithScreens>
    ),
  };
  // A paused game stays on the page, unseen, so that a half-made move or a camera survives the pause.
  return (
    <>
      <div class={paused ? "room-held" : undefined} inert={paused}>
        {stages[stage.value]}
      </div>
      {paused && <Paused onTv={onTv} />}
    </>
  );
}

function Play({ screens, onTv }: { screens: Screens; onTv: boolean }) {
  const { Phone, Tv = Phone } = screens;
  const game = view.value?.game;
  if (!game) return null;
  return onTv ? <Tv game={game} /> : <SharedPlay game={game} screens={screens} />;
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
  const calls = stage.value !== "lobby" && deskCall.value !== null;
  const alert = calls ? <DeskAlert brief /> : <AbsentAlert />;
  const isOpenToAll = !ownSeat.value && sharedDevice.value?.called === null;
  if (sharedDevice.value && stage.value === "game")
    return (
      <>
        {alert}
        {offersHeart.value && isOpenToAll ? <HeartButton /> : <HolderTag />}
      </>
    );
  // The bar has no room for the rules beside an alert, a table's number or a heart. The menu has them too.
  if (calls || mustDecide.value || severalTables().length > 0)
    return (
      <>
        {alert}
        {offersHeart.value ? <HeartButton /> : <ReactButton />}
      </>
    );
  return (
    <>
      {offersHeart.value ? (
        <HeartButton />
      ) : (
        <IconButton kind="quiet" icon="help" label={t("Rules")} onClick={() => openSheet(<RulesSheet />)} />
      )}
      <ReactButton />
    </>
  );
}
