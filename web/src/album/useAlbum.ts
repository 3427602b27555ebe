/** Fetches an album or its report, and keeps it up to date. */
import { useEffect, useState } from "preact/hooks";
import { type Answer, request } from "../net/http";
import type { AlbumView, Report } from "../net/protocol";
import { status, view } from "../net/room";
import { language } from "../ui/text";
import { albumToken, keepAlbumToken } from "./tokens";

/** The answer, null until it has come, and a function that asks again, and meanwhile shows what it is given. */
type Fetched<T> = [Answer<T> | null, (known?: T) => void];

export function albumPath(id: string): string {
  return `api/albums/${encodeURIComponent(id)}`;
}

export function useAlbum(id: string): Fetched<AlbumView> {
  return useFetched(id, albumPath(id));
}

export function useReport(id: string): Fetched<Report> {
  return useFetched(id, `${albumPath(id)}/report`);
}

/** What is on show stays as it is through a dropped connection, and when it comes again unchanged. */
function isNews<T>(fresh: Answer<T>, shown: Answer<T> | null): boolean {
  if (!shown?.ok) return true;
  return fresh.ok ? JSON.stringify(fresh) !== JSON.stringify(shown) : fresh.code === "no_such_album";
}

function useFetched<T>(id: string, path: string): Fetched<T> {
  const [answer, setAnswer] = useState<Answer<T> | null>(null);
  const [attempt, setAttempt] = useState(0);
  const edits = view.value?.lobby?.album_edits;
  // The request that followed an edit may have been lost with the connection.
  const isLive = status.value === "live";

  function show(fresh: Answer<T>): void {
    setAnswer((shown) => (isNews(fresh, shown) ? fresh : shown));
  }

  function refresh(known?: T): void {
    if (known) show({ ok: true, value: known });
    setAttempt((last) => last + 1);
  }

  useEffect(() => {
    let isWanted = true;
    void request<T>(path, { token: albumToken(id) }).then((fresh) => {
      if (!fresh.ok && fresh.code === "no_such_album") keepAlbumToken(id, null);
      if (isWanted) show(fresh);
    });
    return () => {
      isWanted = false;
    };
  }, [path, attempt, edits, isLive, language.value]);

  return [answer, refresh];
}
