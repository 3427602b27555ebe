/** Keeps the page's root in step with the theme, the language and the kind of screen. */
import { effect, signal } from "@preact/signals";
import { badgeColour, badgeInk, LIGHT } from "./badges";
import { isCurrentBrowser } from "./browserSupport";
import { isTableScreen, mediaQuery } from "./device";
import { preference } from "./preference";
import { locale } from "./text";

export const theme = preference("theme", ["auto", "light", "dark"], "auto");

const forcedDark = signal(false);

/** A player's paper and ink. A browser that turns dark ink light needs darker paper under it. */
export function badgeOnScreen(badge: number): { paper: string; ink: string } {
  const [paper, ink] = [badgeColour(badge), badgeInk(badge)];
  return forcedDark.value && ink !== LIGHT
    ? { paper: `color-mix(in srgb, ${paper} 60%, black)`, ink: LIGHT }
    : { paper, ink };
}

export function followAppearance(): void {
  const root = document.documentElement;
  const prefersDark = mediaQuery("(prefers-color-scheme: dark)");
  forcedDark.value = isForcedDark();
  // Nothing reports the setting, but changing it means leaving the page for a moment.
  document.addEventListener("visibilitychange", () => {
    forcedDark.value = isForcedDark();
  });
  effect(() => {
    const automatic = prefersDark.value ? "dark" : "light";
    const chosen = theme.value === "auto" ? automatic : theme.value;
    root.dataset.theme = forcedDark.value ? "dark" : chosen;
    root.toggleAttribute("data-forced-dark", forcedDark.value);
    root.dataset.screen = isTableScreen.value ? "table" : "phone";
    root.lang = locale.value;
    const ground = getComputedStyle(root).getPropertyValue("--ground");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
  });
}

/** Whether the browser darkens even what asks to stay light. Its own background colour gives that away. */
function isForcedDark(): boolean {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = "color-scheme: only light; background-color: Canvas";
  const red = Number(getComputedStyle(probe).backgroundColor.match(/\d+/)?.[0]);
  probe.remove();
  return isCurrentBrowser && red < 64 && !matchMedia("(forced-colors: active)").matches;
}
