import { useEffect, useState } from "preact/hooks";
import { type Answer, request } from "../net/http";
import type { AlbumView } from "../net/protocol";
import { view } from "../net/room";
import { language } from "../ui/text";
import { albumToken, keepAlbumToken } from "./tokens";

export function albumPath(id: string): string {
  return `api/albums/${encodeURIComponent(id)}`;
}

/** An album on show stays as it is through a dropped connection, and when it comes again unchanged. */
function isNews(fresh: Answer<AlbumView>, shown: Answer<AlbumView> | null): boolean {
  if (!shown?.ok) return true;
  return fresh.ok ? JSON.stringify(fresh) !== JSON.stringify(shown) : fresh.code === "no_such_album";
}

/** The album, null until it has come, and a function that asks for it again. */
export function useAlbum(id: string): [Answer<AlbumView> | null, () => void] {
  const [answer, setAnswer] = useState<Answer<AlbumView> | null>(null);
  const [attempt, setAttempt] = useState(0);
  // In a room, a finished game changes only when the host hides a shape.
  const game = JSON.stringify(view.value?.game);

  useEffect(() => {
    let isWanted = true;
    void request<AlbumView>(albumPath(id), { token: albumToken(id) }).then((fresh) => {
      if (!fresh.ok && fresh.code === "no_such_album") keepAlbumToken(id, null);
      if (isWanted) setAnswer((shown) => (isNews(fresh, shown) ? fresh : shown));
    });
    return () => {
      isWanted = false;
    };
  }, [id, attempt, game, language.value]);

  return [answer, () => setAttempt(attempt + 1)];
}
