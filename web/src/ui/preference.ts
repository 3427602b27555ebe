import { type Signal, signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";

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
