/** A table screen goes round the tables by itself, and never leaves one in the middle of a shape. */
import { useEffect } from "preact/hooks";
import { view, watchTable } from "../../net/room";
import { nextTable } from "./nextTable";

/** The least time at a table, and the time at one that somebody has picked. */
const STAY_MS = 15_000;
const PICKED_MS = 60_000;
const LOOK_MS = 500;

let stayLeft = STAY_MS;

export function stayAtTable(table: number | null): void {
  stayLeft = PICKED_MS;
  watchTable(table);
}

export function useTableRotation(onTv: boolean): void {
  const goesRound = onTv && (view.value?.match?.tables.length ?? 0) > 1;
  useEffect(() => {
    if (!goesRound) return;
    let lastPart: number | null = null;
    stayLeft = STAY_MS;

    function look(): void {
      const match = view.peek()?.match;
      // What the host does in a sheet is meant for the table on show.
      if (!match || match.paused || match.briefing || document.querySelector("dialog[open]")) return;
      const part = match.tables[match.table]?.part ?? null;
      const isBetweenShapes = part === null || part !== lastPart;
      lastPart = part;
      const next = stayLeft <= 0 && isBetweenShapes ? nextTable(match.tables, match.table) : undefined;
      if (next === undefined) return;
      stayLeft = STAY_MS;
      watchTable(next);
    }

    const timer = setInterval(() => {
      stayLeft -= LOOK_MS;
      look();
    }, LOOK_MS);
    const stopLooking = view.subscribe(look);
    return () => {
      clearInterval(timer);
      stopLooking();
    };
  }, [goesRound]);
}
