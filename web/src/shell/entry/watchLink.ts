/** The link that leads straight into a room's audience. It stays in the address, to be reloaded or passed on. */

export const watchLink = (roomLink: string): string => `${roomLink}?watch`;

export function cameByWatchLink(): boolean {
  return new URLSearchParams(location.search).has("watch");
}

export function dropWatchLink(): void {
  history.replaceState(history.state, "", location.pathname);
}
