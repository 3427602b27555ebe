/**
 * Lets the browser's Back close what lies over the page, in place of leaving it. For that the history gets a
 * spare entry with the same address. It stays when a button closes the dialog, because a page can only drop an
 * entry by going back, which would race with the next step. Back passes over it then.
 */

const open: { close(): void; state: object }[] = [];
let spareAddress = history.state?.spare ? location.href : null;

/** Until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  addSpare();
  const entry = { close, state: history.state };
  open.push(entry);
  return () => void open.splice(open.indexOf(entry), 1);
}

function addSpare(): void {
  if (history.state?.spare) return;
  history.replaceState({ ...history.state, spare: false }, "");
  history.pushState({ ...history.state, spare: true }, "");
  spareAddress = location.href;
}

addEventListener("popstate", () => {
  const leftSpare = history.state?.spare === false && spareAddress === location.href;
  spareAddress = history.state?.spare ? location.href : null;
  if (!leftSpare) return;
  const top = open.at(-1);
  if (!top) return history.back();
  // An entry carries the token and the kind of visit, and the spare one had the newer.
  history.replaceState({ ...top.state, spare: false }, "");
  if (open.length > 1) addSpare();
  top.close();
});
