/** Asks for a room's code, and goes there if the room exists. */
import { useState } from "preact/hooks";
import { lookUpRoom } from "../../net/http";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/controls";
import { t } from "../../ui/text";
import { go } from "../route";
import { reason } from "./notices";

/** People also paste the whole link, and put spaces between the letters. */
function codeIn(typed: string): string {
  const last =
    typed
      .replace(/[?#].*/, "")
      .split("/")
      .findLast(Boolean) ?? "";
  return last.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

export function CodeForm({ page }: { page: "rooms" | "tv" }) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string | null>(null);

  async function submit(event: Event) {
    event.preventDefault();
    const code = codeIn(typed);
    if (!code) return setError(t("Type the code from the host’s screen."));
    const answer = await lookUpRoom(code);
    if (answer.ok) go(`${page}/${answer.value.code}`);
    else setError(reason(answer));
  }

  return (
    <form class="field-and-button page-code" onSubmit={submit}>
      <TextField
        label={t("Room code")}
        value={typed}
        error={error}
        autocapitalize="characters"
        autocomplete="off"
        autofocus={page === "tv"}
        enterkeyhint="go"
        onChange={(value) => {
          setTyped(value);
          setError(null);
        }}
      />
      <Button kind="secondary" type="submit">
        {page === "tv" ? t("Show") : t("Join")}
      </Button>
    </form>
  );
}
