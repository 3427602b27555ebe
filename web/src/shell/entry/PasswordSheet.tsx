/** For a server on which only those who know a password make rooms. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Answer, createRoom } from "../../net/http";
import type { NewRoom } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { closeSheet, openSheet } from "../room/sheets";
import { reason } from "./notices";

type Outcome = Answer<NewRoom> | null;

/** Asks until the room is made. Null if they give up. */
export function createWithPassword(): Promise<Outcome> {
  return new Promise((resolve) => {
    const finish = (outcome: Outcome) => {
      closeSheet();
      resolve(outcome);
    };
    openSheet(<PasswordSheet onDone={finish} />);
  });
}

function PasswordSheet({ onDone }: { onDone: (outcome: Outcome) => void }) {
  const [password, setPassword] = useState("");
  const [error, setError] = useState<string | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const busy = useRef(false);

  useEffect(() => form.current?.querySelector("input")?.focus(), []);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    setError(null);
    const answer = await createRoom(password);
    busy.current = false;
    if (answer.ok) onDone(answer);
    else setError(reason(answer));
  }

  return (
    <Sheet title={t("Make a room")} onClose={() => onDone(null)}>
      <p>{t("On this server, hosts need a password. Guests do not.")}</p>
      <form class="field-and-button" ref={form} onSubmit={submit}>
        <TextField
          secret
          label={t("Password")}
          value={password}
          error={error}
          autocomplete="current-password"
          enterkeyhint="go"
          onChange={setPassword}
        />
        <Button kind="primary" type="submit">
          {t("Go on")}
        </Button>
      </form>
    </Sheet>
  );
}
