/** A game on a phone or tablet. If several share it, the cover comes between one player's screen and the next's. */
import { useLayoutEffect } from "preact/hooks";
import type { GameView } from "../../net/protocol";
import { isCovered, putDown, sharedDevice } from "../../net/sharing";
import type { Screens } from "../../sdk/game";
import { forgetAnnouncements } from "../../ui/announce";
import { Cover } from "./Cover";

export function SharedPlay({ game, screens: { Phone, staysOpen } }: { game: GameView; screens: Screens }) {
  const covered = isCovered.value ? game.you?.seat : undefined;
  const seat = covered === undefined ? game.you?.seat : undefined;
  useLayoutEffect(() => (seat === undefined ? undefined : forgetAnnouncements), [seat]);
  const isOpen = staysOpen?.(game) ?? false;
  // After a reload, an open screen has no cover from which the holder could carry on.
  useLayoutEffect(() => {
    if (isOpen && covered !== undefined) putDown();
  }, []);

  if (isOpen) return <Phone game={covered === undefined ? game : { ...game, you: null }} />;
  const called = covered ?? sharedDevice.value?.called ?? null;
  if (called !== null) return <Cover key={`${game.step} ${called}`} called={called} />;
  // Nothing that one player's screen remembers may be left for the next.
  return <Phone key={seat} game={game} />;
}
