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

/** An iPhone or iPad, in any browser: only they know this property. */
export const isIos = CSS.supports("-webkit-touch-callout", "none");

export const landscape = mediaQuery("(orientation: landscape)");

/** For motion made in script. The theme already stills CSS animations. */
export const reducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");

/** Milliseconds of buzzing and of rest, in turn. */
export function buzz(pattern: number | number[] = [90, 60, 90]): void {
  // Before the first tap a browser refuses, and complains in the console.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/**
 * For `onTouchStart` where fingers drag or hold. Whatever the style sheet says, iOS would answer a tap and
 * hold with its magnifier, and a drag from the screen's edge by going back a page. No click follows.
 */
export function claimTouch(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}
