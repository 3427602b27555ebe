/** Components whose code is fetched when it is first wanted, which keeps the join page small. */
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Broken, Loading } from "./entry/notices";

/** A `part` of a page shows nothing until it has come. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>, { part = false } = {}) {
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
    if (Component && Component !== "failed") return <Component {...props} />;
    if (part) return null;
    return Component ? <Broken /> : <Loading />;
  }

  return Object.assign(Lazy, { prefetch });
}
