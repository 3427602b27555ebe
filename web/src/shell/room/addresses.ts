/** The addresses by which other devices reach this room. */
import { computed, signal } from "@preact/signals";
import { appUrl, lookUpRoom, reachableAddress } from "../../net/http";
import type { RoomInfo } from "../../net/protocol";
import { room } from "./current";

const info = signal<RoomInfo | null>(null);

/** Set when the host tries another of the server's addresses. */
export const chosenAddress = signal<string | null>(null);

export async function findAddresses(code: string): Promise<void> {
  const answer = await lookUpRoom(code);
  if (answer.ok) info.value = answer.value;
}

const likeliest = computed(() => (info.value ? reachableAddress(info.value) : appUrl(".")));

export const addresses = computed(() => [...new Set([likeliest.value, ...(info.value?.addresses ?? [])])]);
export const address = computed(() => chosenAddress.value ?? likeliest.value);
export const inviteLink = computed(() => `${address.value}rooms/${room.value.code}`);

/** As somebody would type it. A browser assumes http for a bare IP address, so there https stays. */
export function spoken(url: string): string {
  return url.replace(/^http:\/\/|^https:\/\/(?![\d[])|\/$/g, "");
}
