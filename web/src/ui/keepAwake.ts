/** Keeps the screen on while a room is open. */
import type NoSleep from "@zakj/no-sleep";

interface Waker {
  renew(): void;
  stop(): void;
}

/** Until the returned function is called. */
export function keepAwake(): () => void {
  const listening = new AbortController();
  const waker = navigator.wakeLock ? byLock() : byVideo(listening.signal);
  const renew = () => document.hidden || waker.renew();
  renew();
  // A browser lets go whenever the page is hidden, and may grant nothing before a tap.
  for (const type of ["visibilitychange", "pointerup", "click"])
    document.addEventListener(type, renew, { signal: listening.signal });
  return () => {
    listening.abort();
    waker.stop();
  };
}

function byLock(): Waker {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = () => navigator.wakeLock.request("screen").catch(() => undefined);
  return {
    renew() {
      lock = lock?.then((held) => (held && !held.released ? held : request())) ?? request();
    },
    stop: () => void lock?.then((held) => held?.release()),
  };
}

/** One for the page, since each adds a video to it. */
let noSleep: InstanceType<typeof NoSleep> | undefined;

/** Plain http has no wake lock, but a phone stays on while a video plays, however small. */
function byVideo(stopped: AbortSignal): Waker {
  function renew(): void {
    // Before the first tap a browser refuses, and the library complains in the console.
    if (!stopped.aborted && navigator.userActivation?.hasBeenActive !== false) void noSleep?.enable();
  }
  import("@zakj/no-sleep").then(
    (library) => {
      noSleep ??= new library.default();
      renew();
    },
    () => undefined,
  );
  return { renew, stop: () => noSleep?.disable() };
}
