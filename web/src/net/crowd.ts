// How a watcher holds back, so that thousands of them never keep the server from its players.

/** With more watchers than this, their pages ask for nothing that they can do without. */
export const CROWD = 200;

const WAIT_MS_EACH = 0.5;
const MOST_DOUBLINGS = 2;
const ASK_EVERY = 5;

/** On top of a player's wait before dialling again. `losses` counts the lines lost since it was last in. */
export function crowdWaitMs(watchers: number, losses: number): number {
  return Math.random() * watchers * WAIT_MS_EACH * 2 ** Math.min(losses, MOST_DOUBLINGS);
}

/** Whether a failed dial is followed by a request that asks why. */
export function asksWhy(watchers: number, losses: number): boolean {
  return watchers <= CROWD || losses % ASK_EVERY === 0;
}
