import type { Patch } from "./protocol";

type Path = Patch["changes"][number][0];

/** The value after a patch. What did not change keeps its identity, so that Preact can skip it. */
export function patched<T>(value: T, changes: Patch["changes"]): T {
  return changes.reduce((result, [path, change]) => withChange(result, path, change) as T, value);
}

function withChange(value: unknown, [key, ...rest]: Path, change: unknown): unknown {
  if (key === undefined) return change;
  const container = value as Record<string | number, unknown>;
  const copy = Array.isArray(container) ? [...container] : { ...container };
  return Object.assign(copy, { [key]: withChange(container[key], rest, change) });
}
