/** Components whose code is fetched when it is first wanted, which keeps the join page small. */
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Broken, Loading } from "./entry/notices";

export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let started = false;

  async function prefetch(): Promise<void> {
    if (started) return;
    started = true;
    loaded.value = await load().catch(() => "failed" as const);
  }

  function Lazy(props: Props) {
    void prefetch();
    const Component = loaded.value;
    if (Component === "failed") return <Broken />;
    return Component ? <Component {...props} /> : <Loading />;
  }

  return Object.assign(Lazy, { prefetch });
}
