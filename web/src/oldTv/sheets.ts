/** Swaps each style sheet for its twin, and reads the twins' chores. */
import { CHORES_PROPERTY, type Chore, oldSheetName } from "./chores";

const ORIGINALS = "link[rel=stylesheet]:not([data-twin])";

/** For the sheets that the page has now, which it waits for, and for those that come with a game. */
export async function swapSheets(onLoad: (chores: Chore[]) => void): Promise<void> {
  const swap = async (link: HTMLLinkElement) => {
    const twin = Object.assign(document.createElement("link"), {
      rel: link.rel,
      href: oldSheetName(link.href),
    });
    twin.dataset.twin = "";
    link.replaceWith(twin);
    const outcome = await new Promise<Event>((done) => Object.assign(twin, { onload: done, onerror: done }));
    onLoad(choresIn(twin.sheet));
    // Vite's loader waits on the link that it made.
    link.dispatchEvent(new Event(outcome.type));
  };
  const swapAll = () => Promise.all([...document.querySelectorAll<HTMLLinkElement>(ORIGINALS)].map(swap));
  new MutationObserver(swapAll).observe(document.head, { childList: true });
  await swapAll();
}

function choresIn(sheet: CSSStyleSheet | null): Chore[] {
  const last = [...(sheet?.cssRules ?? [])].at(-1);
  return last instanceof CSSStyleRule ? JSON.parse(last.style.getPropertyValue(CHORES_PROPERTY)) : [];
}
