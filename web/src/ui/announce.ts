/** Tells screen readers what has happened: a new phase, a score. */

const LINGER_MS = 7000;

let region: HTMLElement | undefined;
const timers = new Set<ReturnType<typeof setTimeout>>();

export function announce(text: string): void {
  if (!region) {
    region = document.createElement("div");
    region.className = "visually-hidden";
    region.setAttribute("aria-live", "polite");
  }
  // Whatever is outside an open dialog is inert, and would not be read.
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (region.parentNode !== parent) parent.append(region);

  const line = document.createElement("p");
  line.textContent = text;
  // A region that has only just been attached needs a moment before its changes are heard.
  const timer = setTimeout(() => {
    timers.delete(timer);
    region?.append(line);
  }, 100);
  timers.add(timer);
  setTimeout(() => line.remove(), LINGER_MS);
}

/** For when the device changes hands: what one player was told may be their secret. */
export function forgetAnnouncements(): void {
  timers.forEach(clearTimeout);
  timers.clear();
  region?.replaceChildren();
}
