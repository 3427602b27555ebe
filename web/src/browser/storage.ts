/** localStorage that survives being blocked or full: values then last as long as the page. */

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

/** What follows `start` in each key that begins with it. Tokens have a `prefix` of their own. */
export function recalledKeys(start: string, prefix = PREFIX): string[] {
  const whole = prefix + start;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(whole) ? key.slice(whole.length) : []));
  } catch {
    return [];
  }
}

/** Tells when another tab changes the key, until the returned function is called. */
export function onRemembered(key: string, listener: () => void): () => void {
  const hear = (event: StorageEvent) => event.key === PREFIX + key && listener();
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}
