/** A phone's keyboard slides over the page, whose size stays the same. Only the visual viewport tells. */

/** Keeps `--hidden-above` and `--hidden-below` on the element, until the returned function is called. */
export function followKeyboard(element: HTMLElement): () => void {
  const listening = new AbortController();
  const measure = () => {
    // A pinch shrinks that viewport too, and must move nothing.
    const seen = window.visualViewport?.scale === 1 ? window.visualViewport : null;
    const above = seen?.offsetTop ?? 0;
    const below = seen ? Math.max(0, document.documentElement.clientHeight - seen.height - above) : 0;
    element.style.setProperty("--hidden-above", `${above}px`);
    element.style.setProperty("--hidden-below", `${below}px`);
    if (above + below > 0) element.querySelector(":focus")?.scrollIntoView({ block: "nearest" });
  };
  measure();
  for (const type of ["resize", "scroll"])
    window.visualViewport?.addEventListener(type, measure, { signal: listening.signal });
  return () => listening.abort();
}
