/** From the QR code to the lobby: a name and one tap. */
import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../browser/storage";
import { connectionProblem, shutOut, status } from "../../net/room";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/controls";
import { t } from "../../ui/text";
import { KindChoice } from "../desk/KindChoice";
import { whyNotConnected } from "./notices";
import { Page } from "./Page";
import { roomKind } from "./roomKind";
import { WatchButton } from "./WatchButton";

interface Props {
  code: string;
  isOwner: boolean;
  /** The room gives its guests their names. */
  givesNames: boolean;
  takesWatchers: boolean;
  onName: (name: string) => void;
  /** The owner only hosts; anybody else only watches. */
  onDecline: () => void;
}

export function NameForm({ code, isOwner, givesNames, takesWatchers, onName, onDecline }: Props) {
  const [name, setName] = useState(recall("name") ?? "");
  const form = useRef<HTMLFormElement>(null);
  const refused = shutOut.value?.code === "bad_token" ? null : shutOut.value;
  const busy = status.value === "connecting";

  useEffect(() => form.current?.querySelector("input")?.focus(), [refused]);

  function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    remember("name", name);
    onName(name);
  }

  const slowLine = busy && (
    <p class={connectionProblem.value ? "control-error" : "page-later"} role="status">
      {whyNotConnected()}
    </p>
  );
  const decline = isOwner ? (
    <Button kind="quiet" icon="tv" onClick={onDecline}>
      {t("Host without playing")}
    </Button>
  ) : (
    takesWatchers && <WatchButton onClick={onDecline} />
  );
  if (givesNames && !isOwner)
    return (
      <Page>
        <h1>{t("Join room {code}", { code })}</h1>
        <p>{t("You get a surprise name in this room.")}</p>
        <Button kind="primary" onClick={() => busy || onName("")}>
          {t("Join")}
        </Button>
        {slowLine}
        {decline}
      </Page>
    );
  const ownersTitle =
    roomKind.value === "stream" ? t("The room is yours") : t("Room {code} is yours", { code });
  return (
    <Page>
      <h1>{isOwner ? ownersTitle : t("Join room {code}", { code })}</h1>
      {isOwner && (
        <KindChoice
          value={roomKind.value}
          onChange={(kind) => {
            roomKind.value = kind;
          }}
        />
      )}
      {/* Side by side: a browser keeps the field above its keyboard, and so the button too. */}
      <form class="field-and-button page-name" ref={form} onSubmit={submit}>
        <TextField
          label={t("Your name")}
          value={name}
          hint={busy ? t("Connecting…") : undefined}
          error={refused?.message}
          autocapitalize="words"
          autocomplete="nickname"
          enterkeyhint="go"
          onChange={setName}
        />
        <Button kind="primary" type="submit">
          {t("Join")}
        </Button>
      </form>
      {slowLine}
      {refused?.code === "name_taken" && (
        <p class="soft">
          {t("Is that you, on another device? Join under any name, and ask the host to hand you your seat.")}
        </p>
      )}
      {decline}
    </Page>
  );
}
