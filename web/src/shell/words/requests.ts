/** The room's word list, over HTTP. */
import { type Answer, request } from "../../net/http";
import type { Question, WordList } from "../../net/protocol";
import { tokenFor } from "../../net/tokens";
import { t } from "../../ui/text";
import { room } from "../room/current";

const MOST_MEGABYTES = 2;

export type List = Pick<WordList, "words" | "hints">;
export type Choices = Partial<Record<Question["topic"], string>>;

/** A file or pasted text, with what the host has said about how to read it. */
export interface Upload {
  content: Blob;
  fileName?: string;
  choices: Choices;
}

export function wordsPath(): string {
  return `rooms/${room.value.code}/words`;
}

function ask(query: string, init: RequestInit): Promise<Answer<WordList>> {
  return request(wordsPath() + query, { ...init, token: tokenFor(room.value.code) ?? undefined });
}

export function fetchWords(): Promise<Answer<WordList>> {
  return ask("", {});
}

export function sendUpload({ content, fileName = "", choices }: Upload): Promise<Answer<WordList>> {
  // The browser's language need not be one of the page's, and says how this computer saves text.
  const query = new URLSearchParams({
    ...choices,
    name: fileName,
    language: navigator.language,
    preview: "1",
  });
  return put(`?${query}`, content, "application/octet-stream");
}

/** Words that were read before. */
export function sendList({ words, hints }: List): Promise<Answer<WordList>> {
  const entries = words.map((word, index) => (hints?.[index] ? [word, hints[index]] : word));
  return put("", new Blob([JSON.stringify(entries)]), "application/json");
}

/** A copy, since a browser refuses to send a file again once it has changed on the disk. */
export async function contentOf(file: File): Promise<Blob> {
  return isTooLarge(file)
    ? file
    : new Response(file).arrayBuffer().then(
        (bytes) => new Blob([bytes]),
        () => file,
      );
}

function isTooLarge(body: Blob): boolean {
  return body.size > MOST_MEGABYTES * 1e6;
}

async function put(query: string, body: Blob, type: string): Promise<Answer<WordList>> {
  // The server would refuse it too, but a browser that is still sending may never hear why.
  if (isTooLarge(body)) {
    const message = t("The file is larger than {limit} MB.", { limit: MOST_MEGABYTES });
    return { ok: false, code: "too_large", message };
  }
  return ask(query, { method: "PUT", body, headers: { "Content-Type": type } });
}
