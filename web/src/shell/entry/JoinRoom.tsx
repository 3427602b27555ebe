/** Gets this page into a room, or says why it is not in. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { lookUpRoom } from "../../net/http";
import type { Refusal, RoomInfo } from "../../net/protocol";
import { act, type Entry, enterRoom, exitRoom, shutOut, status, view } from "../../net/room";
import { tokenFor } from "../../net/tokens";
import { Button } from "../../ui/Button";
import { landscape, useTableScreen } from "../../ui/device";
import { t } from "../../ui/text";
import { lazy } from "../lazy";
import { CodeForm } from "./CodeForm";
import { NameForm } from "./NameForm";
import { HomeButton, Loading, Notice, reason } from "./notices";
import { roomKind } from "./roomKind";
import { setTabRole, tabRole } from "./tabRole";
import { WatchButton } from "./WatchButton";
import { cameByWatchLink, dropWatchLink } from "./watchLink";

const Room = lazy(async () => (await import("../room/Room")).Room);

/** The refusals that the name form can mend. */
const ASK_AGAIN = ["bad_name", "rude_name", "name_taken", "name_declined", "bad_token"];

/** How this tab gets back in without being asked, if it can. */
function rejoinEntry(code: string): Entry | null {
  if (tabRole() === "watcher" || cameByWatchLink()) return { watch: true };
  return tabRole() !== "new_owner" && tokenFor(code) ? {} : null;
}

/** An owner who only hosts is often a teacher, whose pupils should not take over. */
function setUpNewRoom(role: "new_owner" | "new_host" | "one_screen"): Promise<unknown> {
  const kind = roomKind.peek();
  const settings = {
    new_owner: { kind },
    new_host: { kind, stand_in: false },
    one_screen: { one_screen: true, stand_in: false },
  };
  return act({ type: "configure", fit_game: true, ...settings[role] });
}

export function JoinRoom({ code }: { code: string }) {
  const [asking, setAsking] = useState(() => rejoinEntry(code) === null);
  const [info, setInfo] = useState<RoomInfo | null>(null);
  const [, setSetUp] = useState(false);

  const [attempts, setAttempts] = useState(0);

  function connect() {
    exitRoom(null);
    const entry = rejoinEntry(code);
    setAsking(entry === null);
    if (entry) enterRoom(code, entry);
  }

  function retry() {
    setAttempts(attempts + 1);
    connect();
  }

  function decline() {
    setTabRole(tabRole() === "new_owner" ? "new_host" : "watcher");
    connect();
  }

  function stopWatching() {
    setTabRole(null);
    dropWatchLink();
    connect();
  }

  useLayoutEffect(() => {
    connect();
    void Room.prefetch();
    return () => exitRoom(null);
  }, []);

  // Nobody should type a name only to learn that the room is gone, or full. Watchers are too many to ask.
  useEffect(() => {
    if (!asking && (!shutOut.value || rejoinEntry(code)?.watch)) return;
    let current = true;
    void lookUpRoom(code).then((answer) => {
      if (!current) return;
      if (answer.ok) setInfo(answer.value);
      else if (answer.code === "no_such_room") exitRoom(answer);
    });
    return () => {
      current = false;
    };
  }, [asking, code, shutOut.value?.code, attempts]);

  const inside = status.value === "live" || status.value === "lost";
  useEffect(() => {
    if (!inside) return;
    const role = tabRole();
    if (role === null || role === "watcher") return;
    // The role lasts until the room is set up, so that a reload in between loses nothing.
    void setUpNewRoom(role).then(() => {
      setTabRole(null);
      setSetUp(true);
    });
  }, [inside]);

  const isFull = asking && status.value === "out" && info?.full;
  const why = shutOut.value ?? (isFull ? { code: "room_full", message: t("This room is full.") } : null);
  const takesWatchers = info?.audience !== false;
  if (inside && view.value?.you?.role === "waiting") return <WaitingToJoin />;
  // Until a new room is set up, or a stream would show its code for a moment.
  if (inside && tabRole() !== null && tabRole() !== "watcher") return <Loading />;
  if (inside) return <Room onJoin={stopWatching} />;
  if (why && !ASK_AGAIN.includes(why.code)) {
    return (
      <ShutOut
        code={code}
        why={why}
        page="rooms"
        onRetry={retry}
        onWatch={takesWatchers ? decline : undefined}
        onPlay={tabRole() === "watcher" ? stopWatching : undefined}
      />
    );
  }
  if (!asking && !why) return <Loading />;
  return (
    <NameForm
      code={code}
      isOwner={tabRole() === "new_owner"}
      givesNames={info?.names === "generated"}
      takesWatchers={takesWatchers}
      onDecline={decline}
      onName={(name) => {
        setAsking(true);
        enterRoom(code, { name });
      }}
    />
  );
}

function WaitingToJoin() {
  return (
    <Notice title={t("Waiting for the host")} text={t("The host looks at your name, and then lets you in.")}>
      <Button kind="quiet" icon="back" onClick={() => act({ type: "leave" })}>
        {t("Leave")}
      </Button>
    </Notice>
  );
}

export function JoinAsTv({ code }: { code: string }) {
  const connect = () => enterRoom(code, { watch: true, screen: true });
  useLayoutEffect(() => {
    connect();
    void Room.prefetch();
    return () => exitRoom(null);
  }, []);

  return view.value ? <Room tv /> : <TvOutside code={code} onRetry={connect} />;
}

function TvOutside(props: Pick<ShutOutProps, "code" | "onRetry">) {
  useTableScreen(landscape.value);
  return shutOut.value ? <ShutOut {...props} why={shutOut.value} page="tv" /> : <Loading />;
}

interface ShutOutProps {
  code: string;
  why: Pick<Refusal, "code" | "message">;
  page: "rooms" | "tv";
  onRetry: () => void;
  onWatch?: () => void;
  /** For somebody who chose the audience, and might have played. */
  onPlay?: () => void;
}

function ShutOut({ code, why, page, onRetry, onWatch, onPlay }: ShutOutProps) {
  if (why.code === "no_such_room") {
    return (
      <Notice
        title={t("There is no room {code}", { code })}
        text={t("Check the code with the host. Rooms that nobody uses are cleared away after a while.")}
      >
        <CodeForm page={page} />
        <HomeButton />
      </Notice>
    );
  }
  if (why.code === "room_full" && onWatch) {
    return (
      <Notice title={t("Come and watch")} text={t("This room is full, but the audience plays too.")}>
        <WatchButton isMain onClick={onWatch} />
        <div class="page-links">
          <Button kind="quiet" onClick={onRetry}>
            {t("Try again")}
          </Button>
          <HomeButton />
        </div>
      </Notice>
    );
  }
  const titles: Record<string, string> = {
    left: t("You have left the room"),
    removed: t("You are no longer in this room"),
    kept_out: t("You are no longer in this room"),
    room_full: t("No space just now"),
    room_locked: t("The door is shut"),
  };
  const mayWatch = why.code in titles && why.code !== "kept_out";
  const isNoAudience = why.code === "no_audience" || why.code === "too_many_watchers";
  const wasIn = why.code === "left" || why.code === "removed";
  return (
    <Notice title={titles[why.code] ?? t("You cannot get in just now")} text={reason(why)}>
      <Button kind="primary" onClick={onRetry}>
        {wasIn ? t("Join again") : t("Try again")}
      </Button>
      {onWatch && mayWatch && <WatchButton onClick={onWatch} />}
      {onPlay && isNoAudience && <Button onClick={onPlay}>{t("Join as a player")}</Button>}
      <div class="page-links">
        <HomeButton />
      </div>
    </Notice>
  );
}
