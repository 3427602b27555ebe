/** Offers a secure page to a player on plain http, where no camera works. */
import { computerSecret } from "../../net/tokens";
import { Button } from "../../ui/Button";
import { t } from "../../ui/text";
import { FarAwayButton } from "../computer/FarAwayButton";
import { linkWithSeat } from "../handedSecrets";
import { secureAddress } from "./addresses";
import { room } from "./current";

export function SecureLinkOffer() {
  const address = secureAddress.value;
  // Not a link, which somebody might copy and pass on with the seat in it.
  if (address)
    return (
      <Button icon="lock" onClick={() => location.assign(linkWithSeat(address, room.value.code))}>
        {t("Switch to the secure link")}
      </Button>
    );
  if (computerSecret.value) return <FarAwayButton />;
  return <p>{t("The host gets one with “Invite people far away”.")}</p>;
}
