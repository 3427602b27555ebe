/** Turns changes in the room into sounds, notes and announcements. */
import { useLayoutEffect } from "preact/hooks";
import type { View } from "../../net/protocol";
import { refusal, view } from "../../net/room";
import { announce } from "../../ui/announce";
import { buzz } from "../../ui/device";
import { playTableSound } from "../../ui/sound";
import { list, t } from "../../ui/text";
import { toast } from "../../ui/toast";
import { deskCall } from "../desk/DeskAlert";

export function useRoomAnnouncements(): void {
  useLayoutEffect(() => {
    let before = view.peek();
    return view.subscribe((now) => {
      if (before && now) tell(before, now);
      before = now;
    });
  }, []);

  useLayoutEffect(() => {
    refusal.value = null;
    return refusal.subscribe((refused) => refused?.message && toast(refused.message));
  }, []);
}

function tell(before: View, now: View): void {
  const newcomers = now.players.filter(({ id }) => !before.players.some((player) => player.id === id));
  if (newcomers.length > 0 && !now.match) {
    playTableSound("pop", now.players.length % 12);
    announce(t("New in the room: {names}", { names: list(newcomers.map(({ name }) => name)) }));
  }
  if (before.lobby && !now.lobby) {
    playTableSound("start");
    if (now.you?.role === "player") buzz();
  }
  if (now.match?.finishing && !now.match.over && !before.match?.finishing)
    toast(t("The game ends after this one."));
  const called = (view: View) => (view.desk?.waiting.length ?? 0) + (view.desk?.shapes.length ?? 0) > 0;
  if (called(now) && !called(before)) {
    buzz();
    announce(deskCall.peek()?.label ?? "");
  }
  const isLetIn = newcomers.some(({ shares }) => shares === now.you?.id);
  if (now.you && now.you.waiting.length < (before.you?.waiting.length ?? 0) && !isLetIn)
    toast(t("The host asks you to choose another name."));
  // An open album closes first, or it would take the note with it.
  if (before.lobby?.album && now.lobby && !now.lobby.album) setTimeout(toast, 0, t("The album was deleted."));
  const skipped = lastSkip(now);
  // In the step itself, the screen says so.
  const isNews = skipped !== null && skipped !== lastSkip(before) && skipped !== now.game?.step;
  if (isNews && now.you?.id !== now.host && !now.you?.device) toast(t("The host went on without you"));
  if (now.you && now.you.id === now.host && before.you?.id !== before.host) toast(t("You are the host now."));
}

function lastSkip({ match, you }: View): number | null {
  return (
    match?.tables.flatMap(({ seats }) => seats).find(({ player }) => player === you?.id)?.skipped ?? null
  );
}
