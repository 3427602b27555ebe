/** Keeps the page's root in step with the theme, the language and the kind of screen. */
import { effect } from "@preact/signals";
import { isTableScreen, mediaQuery } from "./device";
import { preference } from "./storage";
import { locale } from "./text";

export const theme = preference("theme", ["auto", "light", "dark"], "auto");

export function followAppearance(): void {
  const root = document.documentElement;
  const prefersDark = mediaQuery("(prefers-color-scheme: dark)");
  effect(() => {
    const automatic = prefersDark.value ? "dark" : "light";
    root.dataset.theme = theme.value === "auto" ? automatic : theme.value;
    root.dataset.screen = isTableScreen.value ? "table" : "phone";
    root.lang = locale.value;
    const ground = getComputedStyle(root).getPropertyValue("--ground");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
  });
}
