/** What this tab is to its room, where the token does not tell. The history entry carries it through a reload. */

/** A `new_owner` has yet to say whether they play. A `new_host` and `one_screen` have yet to tell their new room. */
export type TabRole = "new_owner" | "new_host" | "one_screen" | "watcher" | null;

// Open tabs hold it under the key `visit`, through an upgrade too.
export function tabRole(): TabRole {
  return history.state?.visit ?? null;
}

export function setTabRole(role: TabRole): void {
  history.replaceState({ ...history.state, visit: role }, "");
}
