/**
 * All pictures come in one file, as soon as they are wanted. A request for just one would name a secret word to
 * the network, and on a shared device the cards already seen would come out of the cache before the others.
 */
import { url } from "virtual:pictures/shapely";
import { signal } from "@preact/signals";
import { showsPictures } from "../../../sdk/pictures";

const RETRY_MS = 2000;

const svgs = signal<Record<string, string>>({});
let isAskedFor = false;

/** For an `<img>`. Undefined until the file has come. */
export function sourceOf(card: string): string | undefined {
  const svg = svgs.value[card];
  return svg && `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

async function load(): Promise<void> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    svgs.value = await response.json();
  } catch {
    setTimeout(load, RETRY_MS);
  }
}

showsPictures.subscribe((isWanted) => {
  if (!isWanted || isAskedFor) return;
  isAskedFor = true;
  void load();
});
