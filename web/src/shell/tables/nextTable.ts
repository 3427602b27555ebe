import type { TableSummary } from "../../net/protocol";

/** The next that has something to guess at, or else the next that still plays. */
export function nextTable(
  tables: readonly Pick<TableSummary, "part" | "winners">[],
  shown: number,
): number | undefined {
  const others = tables.map((_, step) => (shown + step) % tables.length).slice(1);
  const guessing = others.find((index) => tables[index]?.part !== null);
  // Somebody's guessing is a better sight than another table's building.
  if (guessing !== undefined || tables[shown]?.part !== null) return guessing;
  return others.find((index) => tables[index]?.winners.length === 0);
}
