/** Does the sheets' chores whenever the page has changed, before it is painted. */
import type { Chore, ChoreOf } from "./chores";
import { containerUnits, measureContainers, ratioHeights } from "./containers";
import { gapMargins, hasFlexGaps } from "./gaps";
import { markHas, markQuery } from "./marks";
import { mixedColours } from "./mixes";
import { Overrides, type Styled } from "./overrides";

/** Each round settles one more level of containers. The limit ends a box that grows with its own content. */
const MOST_ROUNDS = 12;

const chores: Chore[] = [];
const [variables, margins] = [new Overrides(), new Overrides()];
const needsMargins = !hasFlexGaps();

const observer = new MutationObserver((changes) => {
  // A moving character changes its drawing in every frame, and never the layout.
  if (!changes.every(({ target }) => target instanceof SVGElement)) settle();
});

export function addChores(more: Chore[]): void {
  chores.push(...more);
  settle();
}

/** Call once. */
export function keepSettled(): void {
  observer.observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  for (const type of ["resize", "change", "focusin"]) addEventListener(type, settle);
  document.fonts.addEventListener("loadingdone", settle);
}

function settle(): void {
  for (const chore of choresOf("has")) markHas(chore);
  for (let round = 0; round < MOST_ROUNDS; round++) if (!adjust()) break;
  observer.takeRecords();
}

/** Measures everything and then writes everything, so that a round costs one layout. True if it changed any. */
function adjust(): boolean {
  if (needsMargins) {
    margins.replace([]);
    margins.replace(gapMargins(elementsOf("gap")));
  }
  const sizes = measureContainers(elementsOf("container"));
  const wanted = [
    ...containerUnits(sizes),
    ...ratioHeights(elementsOf("ratio")),
    ...choresOf("mix").flatMap(mixedColours),
  ];
  return [...choresOf("query").map((chore) => markQuery(chore, sizes)), variables.replace(wanted)].includes(
    true,
  );
}

function choresOf<Kind extends Chore["kind"]>(kind: Kind): ChoreOf<Kind>[] {
  return chores.filter((chore): chore is ChoreOf<Kind> => chore.kind === kind);
}

function elementsOf(kind: Chore["kind"]): Styled[] {
  const selectors = choresOf(kind).map(({ selector }) => selector);
  return selectors.length > 0 ? [...document.querySelectorAll<Styled>(selectors.join())] : [];
}
