/** localStorage that survives being blocked or full: values then last as long as the page. */
import { type Signal, signal } from "@preact/signals";

const PREFIX = "shapeparty:";
const unsaved = new Map<string, string | null>();

export function recall(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null forgets the key. False if the value will last only as long as the page. */
export function remember(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

/** Tells when another tab changes the key, until the returned function is called. */
export function onRemembered(key: string, listener: () => void): () => void {
  const hear = (event: StorageEvent) => event.key === PREFIX + key && listener();
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}

/** A choice that this device remembers. Only a change is stored, so the default can follow the browser. */
export function preference<T extends string>(key: string, choices: readonly T[], byDefault: T): Signal<T> {
  let last = choices.find((choice) => choice === recall(key)) ?? byDefault;
  const chosen = signal(last);
  chosen.subscribe((value) => {
    if (value !== last) remember(key, value);
    last = value;
  });
  return chosen;
}
