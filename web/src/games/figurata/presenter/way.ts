// The three ways to present. The room holds the choice, and the device carries it to the next room.
import { useEffect } from "preact/hooks";
import { recall, remember } from "../../../browser/storage";
import type { Way } from "../../../net/protocol";
import { actAs, ownSeat, view } from "../../../net/room";

export const WAYS: readonly Way[] = ["in_person", "camera", "puppet"];

export function ownPlayer() {
  const room = view.value;
  return room?.players.find(({ id }) => id === room.you?.id);
}

/** For whoever has the device in their hand, unless another of the people on it is named. */
export function presentBy(way: Way, player = ownSeat.peek()?.player ?? ownPlayer()?.id): void {
  if (player === ownPlayer()?.id) remember("way", way);
  void actAs(player, { type: "present_by", way });
}

/** Tells a room that still has the default how this device last presented. */
export function useRememberedWay(): void {
  const player = ownPlayer();
  useEffect(() => {
    const way = WAYS.find((known) => known === recall("way"));
    const usual = view.peek()?.settings.together ? "in_person" : "puppet";
    // Having been in person at the last party says nothing about one that is far apart.
    if (way && way !== "in_person" && way !== usual && player?.way === usual) presentBy(way, player.id);
  }, [player?.id]);
}
