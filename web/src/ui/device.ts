/** What a phone can do besides showing things. Each does nothing where the browser cannot. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** True while this page is a table screen. */
export const isTableScreen = signal(false);

/** Makes the page a table screen for as long as the component is there. */
export function useTableScreen(on: boolean): void {
  useLayoutEffect(() => {
    isTableScreen.value = on;
    return () => {
      isTableScreen.value = false;
    };
  }, [on]);
}

export function mediaQuery(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export const landscape = mediaQuery("(orientation: landscape)");

/** For motion made in script. The theme already stills CSS animations. */
export const reducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");

/** Milliseconds of buzzing and of rest, in turn. */
export function buzz(pattern: number | number[] = [90, 60, 90]): void {
  // Before the first tap a browser refuses, and complains in the console.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser drops the lock whenever the page is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void lock?.then((held) => held?.release());
  };
}
