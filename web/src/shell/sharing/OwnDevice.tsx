/** Somebody who shares a device moves to a phone of their own by a link that holds their seat. */
import { useEffect, useState } from "preact/hooks";
import { act, isHost } from "../../net/room";
import { peopleHere, putDown } from "../../net/sharing";
import { randomToken } from "../../net/tokens";
import { Button } from "../../ui/Button";
import { copyLink } from "../../ui/clipboard";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { toast } from "../../ui/toast";
import { linkWithSeat } from "../handedSecrets";
import { QrCode } from "../lobby/QrCode";
import { address } from "../room/addresses";
import { playerById, room } from "../room/current";
import { closeSheet } from "../room/sheets";
import "./OwnDevice.css";

export function OwnDeviceSheet({ id }: { id: string }) {
  const [link, setLink] = useState<string | null>(null);
  const player = playerById(id);
  const name = player?.name ?? "";
  const isHere = peopleHere.value.some((person) => person.id === id);

  useEffect(() => {
    putDown(); // Whoever scans the code looks at this screen.
    const token = randomToken();
    void act({ type: "offer_own_device", player: id, token }).then((refused) =>
      refused ? closeSheet() : setLink(linkWithSeat(address.peek(), room.peek().code, token)),
    );
  }, [id]);
  useEffect(() => {
    if (isHere) return;
    closeSheet();
    // The sheet closes first, or it would take the note with it.
    if (player) setTimeout(toast, 0, t("{name} now plays on their own phone.", { name }));
  }, [isHere]);

  return (
    <Sheet title={t("Move to another phone")} onClose={closeSheet}>
      <p>
        {t("Scan this with the other phone. {name} plays on there, with the same seat and score.", { name })}{" "}
        {isHost.value && t("This device stays the host.")}
      </p>
      <div class="own-device-code">
        {link && <QrCode link={link} label={t("QR code for {name}’s seat", { name })} />}
      </div>
      <Button icon="copy" disabled={!link} onClick={() => link && copyLink(link)}>
        {t("Copy link")}
      </Button>
    </Sheet>
  );
}
