/** The tunnel, as whoever started the server sees it. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { SharingView } from "../../net/protocol";
import { computerSecret } from "../../net/tokens";
import { computerCommand, computerRequest } from "./requests";

const LOOK_MS = 1000;

/** Null until the server has answered. */
export const sharing = signal<SharingView | null>(null);

/** Counts orders, so that a look from before one cannot undo what it showed. */
let orders = 0;

/** Keeps `sharing` fresh while the component is on the page. */
export function useSharing(): void {
  const secret = computerSecret.value;
  useEffect(() => {
    if (!secret) return;
    let isWanted = true;
    async function look() {
      if (!isWanted) return;
      const before = orders;
      const answer = await computerRequest<SharingView>("/sharing");
      if (answer.ok && before === orders) sharing.value = answer.value;
      setTimeout(look, LOOK_MS);
    }
    void look();
    return () => {
      isWanted = false;
    };
  }, [secret]);
}

/** `mayFetch` is the host's consent to the download. */
export function startSharing(mayFetch: boolean): Promise<void> {
  return change(mayFetch ? "/sharing?fetch" : "/sharing", "POST");
}

export function stopSharing(): Promise<void> {
  return change("/sharing", "DELETE");
}

async function change(path: string, method: "POST" | "DELETE"): Promise<void> {
  const changed = await computerCommand<SharingView>(path, method);
  orders += 1;
  if (changed) sharing.value = changed;
}
