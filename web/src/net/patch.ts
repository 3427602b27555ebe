/** The server's `ws/diff.py` describes it: a version, the changes, and perhaps an action that is now done. */
export type CompactPatch = [version: number, changes: Record<string, unknown>, acknowledged?: string];

const FIRST_POSITION = "A".charCodeAt(0);

/** The value after a patch. What did not change keeps its identity, so that Preact can skip it. */
export function patched<T>(value: T, changes: CompactPatch[1]): T {
  return Object.entries(changes).reduce(
    (result, [path, change]) => withChange(result, path, change) as T,
    value,
  );
}

function withChange(value: unknown, path: string, change: unknown): unknown {
  if (!path) return change;
  const container = value as Record<string, unknown>;
  const key = Object.keys(container)[path.charCodeAt(0) - FIRST_POSITION] as string;
  const copy = Array.isArray(container) ? [...container] : { ...container };
  return Object.assign(copy, { [key]: withChange(container[key], path.slice(1), change) });
}
