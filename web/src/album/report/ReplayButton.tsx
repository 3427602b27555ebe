/** Leads to a lobby whose next game deals the missed words: in this room, in the album's own, or in a new one. */
import { useState } from "preact/hooks";
import { type Answer, request } from "../../net/http";
import type { AlbumView } from "../../net/protocol";
import { isHost, view } from "../../net/room";
import { keepToken, tokenFor } from "../../net/tokens";
import { reason } from "../../shell/entry/notices";
import { useNewRoom } from "../../shell/entry/useNewRoom";
import { go } from "../../shell/route";
import { Button } from "../../ui/Button";
import { t, tn } from "../../ui/text";
import { toast } from "../../ui/toast";
import { albumToken } from "../tokens";
import { albumPath } from "../useAlbum";

/** The refusals after which only a new room will do. Its code may be somebody else's by now. */
const ROOM_IS_LOST = ["no_such_room", "room_unreadable", "not_host"];

interface Props {
  album: AlbumView;
  count: number;
  /** Given if the page is in a room, and called once that has the words. */
  onHere?: () => void;
}

export function ReplayButton({ album, count, onHere }: Props) {
  const [busy, setBusy] = useState(false);
  const makeRoom = useNewRoom("new_owner");
  const here = view.value?.code;

  function giveTo(code: string, token = tokenFor(code) ?? undefined): Promise<Answer<unknown>> {
    return request(`${albumPath(album.id)}/replay/${code}`, { method: "POST", token });
  }

  async function inThisRoom(code: string): Promise<Answer<unknown>> {
    const answer = await giveTo(code);
    if (answer.ok) onHere?.();
    return answer;
  }

  async function inAlbumsRoom(code: string): Promise<Answer<unknown> | null> {
    const token = tokenFor(code) ?? albumToken(album.id);
    const answer = await giveTo(code, token);
    if (!answer.ok) return ROOM_IS_LOST.includes(answer.code) ? inNewRoom() : answer;
    go(`rooms/${code}`);
    keepToken(code, token ?? null);
    return answer;
  }

  async function inNewRoom(): Promise<Answer<unknown> | null> {
    const code = await makeRoom();
    return code ? giveTo(code) : null;
  }

  async function replay(): Promise<void> {
    if (busy) return;
    setBusy(true);
    const answer = await (here ? inThisRoom(here) : album.room ? inAlbumsRoom(album.room) : inNewRoom());
    setBusy(false);
    if (answer?.ok === false) toast(reason(answer));
  }

  if (here && !isHost.value) return null;
  const label =
    here || album.may_delete
      ? tn(count, "Play the missed word again", "Play the missed words again")
      : t("Practise in a room of your own");
  return (
    <Button kind="primary" icon="turnRight" aria-busy={busy} onClick={replay}>
      {busy ? t("Sending…") : label}
    </Button>
  );
}
