/** What its keepers can change in an album: a player's name, and whether a picture is in it. */
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../net/http";
import type { AlbumTable, AlbumView } from "../net/protocol";
import { reason } from "../shell/entry/notices";
import { Button } from "../ui/Button";
import { TextField } from "../ui/controls";
import { Sheet } from "../ui/Sheet";
import { t } from "../ui/text";
import type { AlbumMoment } from "./moments";
import { albumToken } from "./tokens";
import { albumPath } from "./useAlbum";

interface Props {
  album: AlbumView;
  onEdited: (album: AlbumView) => void;
  onClose: () => void;
}

/** The sheet stays open until the server has made the change, and says why if it has not. */
function useEdit(route: "rename" | "hide", { album, onEdited, onClose }: Props) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function send(fields: object): Promise<void> {
    if (busy) return;
    setBusy(true);
    setError(null);
    const answer = await request<AlbumView>(`${albumPath(album.id)}/${route}`, {
      method: "POST",
      body: JSON.stringify(fields),
      token: albumToken(album.id),
    });
    setBusy(false);
    if (!answer.ok) return setError(reason(answer));
    onEdited(answer.value);
    onClose();
  }

  return { busy, error, send };
}

export function RenameSheet(props: Props & { table: AlbumTable; seat: number }) {
  const { table, seat, onClose } = props;
  const [name, setName] = useState(table.scoresheet.players[seat] ?? "");
  const { busy, error, send } = useEdit("rename", props);
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    const field = form.current?.querySelector("input");
    field?.focus();
    field?.select();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    void send({ table: table.number, seat, name });
  }

  return (
    <Sheet title={t("Change the name")} onClose={onClose}>
      <form class="field-and-button" ref={form} onSubmit={submit}>
        <TextField
          label={t("Name")}
          hint={t("It changes for everybody who has the album.")}
          value={name}
          error={error}
          autocomplete="off"
          enterkeyhint="done"
          onChange={setName}
        />
        <Button kind="primary" type="submit" aria-busy={busy}>
          {busy ? t("Sending…") : t("Rename")}
        </Button>
      </form>
    </Sheet>
  );
}

export function HideSheet(props: Props & { moment: AlbumMoment }) {
  const { moment, onClose } = props;
  const { busy, error, send } = useEdit("hide", props);
  return (
    <Sheet
      title={t("Hide this picture?")}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("Cancel")}</Button>
          <Button
            kind="danger"
            aria-busy={busy}
            onClick={() => send({ table: moment.table, ...moment.place })}
          >
            {busy ? t("Sending…") : t("Hide it")}
          </Button>
        </>
      }
    >
      <p>{t("It leaves the album for everybody, and the points stay. This cannot be undone.")}</p>
      {error && (
        <p class="control-error" role="alert">
          {error}
        </p>
      )}
    </Sheet>
  );
}
