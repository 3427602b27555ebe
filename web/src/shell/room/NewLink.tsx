/** For a guest whose tunnel has gone. Opened by itself, the new link would not know their seat. */
import { useState } from "preact/hooks";
import { isTunnelled, tunnelAddressIn } from "../../net/tunnel";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { linkWithSeat } from "../handedSecrets";
import { room } from "./current";
import { closeSheet, openSheet } from "./sheets";
import "./NewLink.css";

export function NewLinkButton() {
  if (!isTunnelled() || !room.value.you) return null;
  return (
    <Button kind="secondary" class="new-link-button" onClick={() => openSheet(<NewLinkSheet />)}>
      {t("Enter the new link")}
    </Button>
  );
}

function NewLinkSheet() {
  const [pasted, setPasted] = useState("");
  const [error, setError] = useState<string | null>(null);

  function submit(event: Event) {
    event.preventDefault();
    const address = tunnelAddressIn(pasted);
    if (!address) setError(t("That is not such a link. It has “trycloudflare.com” in it."));
    else if (new URL(address).hostname === location.hostname) setError(t("That is the old link."));
    else location.assign(linkWithSeat(address, room.value.code));
  }

  return (
    <Sheet title={t("Enter the new link")} onClose={closeSheet}>
      <p>{t("Paste it here, and you keep your place.")}</p>
      <form class="field-and-button" onSubmit={submit}>
        <TextField
          label={t("The host’s new link")}
          value={pasted}
          error={error}
          autofocus
          autocapitalize="none"
          inputMode="url"
          enterkeyhint="go"
          onChange={setPasted}
        />
        <Button kind="primary" type="submit">
          {t("Go on")}
        </Button>
      </form>
    </Sheet>
  );
}
