// The server's HTTP routes. Every address follows the page's own, so a proxy's sub-path needs no setting.
import { answerLanguage } from "./language";
import type { NewRoom, Refusal, RoomInfo } from "./protocol";
import { computerSecret } from "./tokens";

/** A refusal, or the code `offline` with no message when the server could not be reached. */
export type Answer<T> = { ok: true; value: T } | { ok: false; code: string; message: string };

export function appUrl(path: string): string {
  return new URL(path, document.baseURI).href;
}

export async function request<T>(
  path: string,
  init: RequestInit & { token?: string } = {},
  read: (response: Response) => Promise<T> = (response) => response.json(),
): Promise<Answer<T>> {
  const headers = new Headers(init.headers);
  headers.set("Accept-Language", answerLanguage.peek());
  if (init.token) headers.set("Authorization", `Bearer ${init.token}`);
  try {
    const response = await fetch(appUrl(path), { ...init, headers });
    if (response.ok) return { ok: true, value: await read(response) };
    const { code, message }: Refusal = await response.json();
    return { ok: false, code, message };
  } catch {
    return { ok: false, code: "offline", message: "" };
  }
}

/** Whoever started the server needs no password. */
export function createRoom(password?: string): Promise<Answer<NewRoom>> {
  const body = JSON.stringify({ password });
  return request("api/rooms", { method: "POST", body, token: computerSecret.peek() ?? undefined });
}

export function lookUpRoom(code: string): Promise<Answer<RoomInfo>> {
  return request(`api/rooms/${encodeURIComponent(code)}`);
}

/** A browser does not say why a socket was refused, but a plain request does. */
export async function whyNoSocket(code: string): Promise<Pick<Refusal, "code" | "message">> {
  const answer = await request(`rooms/${encodeURIComponent(code)}/ws/why-not`, { method: "POST" });
  return answer.ok ? { code: "offline", message: "" } : answer;
}

/** A download, under the name that the server gives it. */
export function fetchFile(path: string, token?: string): Promise<Answer<File>> {
  return request(path, { token }, async (response) => {
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "";
    const blob = await response.blob();
    return new File([blob], name, { type: blob.type });
  });
}

/** The server's address as another device needs it, with a closing slash: never `localhost`, if there is another. */
export function reachableAddress({
  public_url,
  addresses,
}: Pick<RoomInfo, "public_url" | "addresses">): string {
  return public_url || (isOnServersMachine() && addresses[0]) || appUrl(".");
}

export function isOnServersMachine(): boolean {
  return /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
}
