/** What this tab is to its room, where the token does not tell. The history entry carries it through a reload. */

/** A `new_owner` has yet to say whether they play. */
export type Visit = "new_owner" | "watcher" | null;

export function visit(): Visit {
  return history.state?.visit ?? null;
}

export function markVisit(visit: Visit): void {
  history.replaceState({ ...history.state, visit }, "");
}
