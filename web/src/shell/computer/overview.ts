/** What the server holds, for this computer's page. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Answer, appUrl, reachableAddress } from "../../net/http";
import type { Overview } from "../../net/protocol";
import { computerSecret } from "../../net/tokens";
import { computerRequest } from "./requests";

const AT_A_TIME = 8;

export const overview = signal<Answer<Overview> | null>(null);

const listed = { rooms: AT_A_TIME, albums: AT_A_TIME };
let latest = 0;

export async function refresh(): Promise<void> {
  const number = ++latest;
  const answer = await computerRequest<Overview>(`?rooms=${listed.rooms}&albums=${listed.albums}`);
  if (number === latest) overview.value = answer;
}

export function listMore(of: keyof typeof listed): Promise<void> {
  listed[of] *= 3;
  return refresh();
}

/** For a link on a page outside any room, which whoever started the server may have open as `localhost`. */
export function useAddressForOthers(): string {
  const [address, setAddress] = useState(appUrl("."));
  useEffect(() => {
    if (!computerSecret.peek()) return;
    void computerRequest<Overview>("?rooms=0&albums=0").then((answer) => {
      if (answer.ok) setAddress(reachableAddress({ public_url: null, addresses: answer.value.addresses }));
    });
  }, []);
  return address;
}

/** On coming back to the tab, and not by the clock: rows would move under the finger. */
export function useOverview(): void {
  useEffect(() => {
    void refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
}
