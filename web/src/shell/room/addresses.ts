/** The addresses by which other devices reach this room. */
import { computed, signal } from "@preact/signals";
import { appUrl, lookUpRoom, reachableAddress } from "../../net/http";
import type { RoomInfo } from "../../net/protocol";
import { isHost } from "../../net/room";
import { computerSecret } from "../../net/tokens";
import { t } from "../../ui/text";
import { toast } from "../../ui/toast";
import { room } from "./current";

const LONG_ADDRESS = 36;

const info = signal<RoomInfo | null>(null);
let hadPublicUrl = false;

/** Set when the host tries another of the server's addresses. */
export const chosenAddress = signal<string | null>(null);

export async function findAddresses(code: string): Promise<void> {
  const answer = await lookUpRoom(code);
  if (!answer.ok) return;
  const [before, now] = [info.value?.public_url ?? null, answer.value.public_url];
  info.value = answer.value;
  if (now === before) return;
  chosenAddress.value = null;
  if (isHost.value || computerSecret.value) {
    if (!now) toast(t("The link for people far away has closed."));
    else if (hadPublicUrl) toast(t("The link has changed. Send the new one to everybody far away."));
  }
  hadPublicUrl = true;
}

/** The server's https address, if it has one that phones trust. */
export const secureAddress = computed(() => {
  const url = info.value?.public_url;
  return url?.startsWith("https:") ? url : null;
});

const likeliest = computed(() => (info.value ? reachableAddress(info.value) : appUrl(".")));

export const addresses = computed(() => [...new Set([likeliest.value, ...(info.value?.addresses ?? [])])]);
export const address = computed(() => chosenAddress.value ?? likeliest.value);
/** As a tunnel's is. Few would type it, and nobody with a TV's remote. */
export const isAddressLong = computed(() => spoken(address.value).length > LONG_ADDRESS);
export const addressForTv = computed(
  () => (isAddressLong.value && info.value?.addresses[0]) || address.value,
);
export const inviteLink = computed(() => `${address.value}rooms/${room.value.code}`);

/** As somebody would type it. A browser assumes http for a bare IP address, so there https stays. */
export function spoken(url: string): string {
  return url.replace(/^http:\/\/|^https:\/\/(?![\d[])|\/$/g, "");
}
