/** What this tab is to its room, where the token does not tell. The history entry carries it through a reload. */

/** A `new_owner` has yet to say whether they play. `one_screen` has yet to tell its new room so. */
export type TabRole = "new_owner" | "one_screen" | "watcher" | null;

// Open tabs hold it under the key `visit`, through an upgrade too.
export function tabRole(): TabRole {
  return history.state?.visit ?? null;
}

export function setTabRole(role: TabRole): void {
  history.replaceState({ ...history.state, visit: role }, "");
}
