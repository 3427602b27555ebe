/** Whether this screen shows words with their pictures. */
import { computed } from "@preact/signals";
import { holder, ownSeat, seats, view } from "../net/room";

/** A player's own screen goes by their wish. One that several look at has pictures if any of them wants them. */
export const showsPictures = computed(() => {
  const { you, players = [], settings, match } = view.value ?? {};
  const wants = (player: string) => players.some(({ id, pictures }) => id === player && pictures);
  const own = ownSeat.value?.player;
  if (own) return wants(own);
  if (you?.device) return you.device.seats.some((seat) => wants(holder(seat).player));
  if (you?.role === "audience") return wants(you.id);
  const lookers = match ? seats.value.map(({ player }) => player) : players.map(({ id }) => id);
  return settings?.children === true || lookers.some(wants);
});
