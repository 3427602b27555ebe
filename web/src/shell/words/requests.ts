/** The room's word list, over HTTP. */
import { type Answer, request } from "../../net/http";
import type { WordList } from "../../net/protocol";
import { tokenFor } from "../../net/tokens";
import { t } from "../../ui/text";
import { room } from "../room/current";

const MOST_MEGABYTES = 2;

/** A file, pasted text, or words that were read before. */
export type Source = File | string | string[];

function ask(query: string, init: RequestInit): Promise<Answer<WordList>> {
  const { code } = room.value;
  return request(`rooms/${code}/words${query}`, { ...init, token: tokenFor(code) ?? undefined });
}

export function fetchWords(): Promise<Answer<WordList>> {
  return ask("", {});
}

export async function sendWords(source: Source): Promise<Answer<WordList>> {
  const isExact = Array.isArray(source);
  const body = new Blob([isExact ? JSON.stringify(source) : source]);
  // The server would refuse it too, but a browser that is still sending may never hear why.
  if (body.size > MOST_MEGABYTES * 1e6) {
    const message = t("The file is larger than {limit} MB.", { limit: MOST_MEGABYTES });
    return { ok: false, code: "too_large", message };
  }
  const query = source instanceof File ? `?${new URLSearchParams({ name: source.name })}` : "";
  const headers = { "Content-Type": isExact ? "application/json" : "application/octet-stream" };
  return ask(query, { method: "PUT", body, headers });
}
