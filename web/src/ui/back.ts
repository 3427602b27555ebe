/**
 * Lets the browser's Back close what lies over the page, in place of leaving it. For that the history gets a
 * spare entry with the same address for each dialog, as it opens: browsers skip one that no tap has caused.
 * It stays when a button closes the dialog, because a page can only drop an entry by going back, which would
 * race with the next step. Back passes over it then.
 */

const open: { close(): void; state: object }[] = [];

const place = () => ({ address: location.href, spares: Number(history.state?.spares ?? 0) });
let here = place();

/** Until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  const { spares } = place();
  if (spares <= open.length) history.pushState({ ...history.state, spares: spares + 1 }, "");
  here = place();
  const entry = { close, state: history.state };
  open.push(entry);
  return () => void open.splice(open.indexOf(entry), 1);
}

addEventListener("popstate", () => {
  const before = here;
  here = place();
  if (here.address !== before.address || here.spares >= before.spares) return;
  const top = open[here.spares];
  if (!top) return history.back();
  // An entry carries the token and the tab's role, and the spare one had the newer.
  history.replaceState({ ...top.state, spares: here.spares }, "");
  for (const { close } of open.slice(here.spares).reverse()) close();
});
