/** Does the sheets' chores whenever the page has changed, before it is painted. */
import type { Chore, ChoreOf } from "./chores";
import { containerUnits, measureContainers, ratioHeights } from "./containers";
import { gapMargins, hasFlexGaps } from "./gaps";
import { markHas, markQuery } from "./marks";
import { mixedColours } from "./mixes";
import { Overrides, type Styled } from "./overrides";

/** Each round settles one more level of containers. The limit ends a box that grows with its own content. */
const MOST_ROUNDS = 12;
/** The sheets' stand-ins for properties that are not inherited. */
const UNINHERITED = ["container-type", "aspect-ratio", "ratio-height", "translate", "rotate", "scale"];

const chores: Chore[] = [];
const [variables, margins] = [new Overrides(), new Overrides()];
const needsMargins = !hasFlexGaps();
let isDue = false;

const observer = new MutationObserver((changes) => {
  if (changes.some(mayMoveThings)) settleSoon();
});

export function addChores(more: Chore[]): void {
  chores.push(...more);
  settleSoon();
}

/** Call once. */
export function keepSettled(): void {
  for (const name of UNINHERITED) CSS.registerProperty({ name: `--${name}`, inherits: false });
  observer.observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  for (const type of ["resize", "change", "focusin"]) addEventListener(type, settleSoon);
  document.fonts.addEventListener("loadingdone", settleSoon);
}

/** A character changes its drawing in every frame, and the tap guard marks controls all the time. */
function mayMoveThings({ target, type, attributeName }: MutationRecord): boolean {
  return type !== "attributes" || !(target instanceof SVGElement || attributeName === "data-guarded");
}

function settleSoon(): void {
  if (!isDue) requestAnimationFrame(settle);
  isDue = true;
}

function settle(): void {
  isDue = false;
  for (const chore of choresOf("has")) markHas(chore);
  const [containers, ratios] = [elementsOf("container"), elementsOf("ratio")];
  const gapped = needsMargins ? elementsOf("gap") : [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    margins.replace([]);
    margins.replace(gapMargins(gapped));
    if (!adjust(containers, ratios)) break;
  }
  observer.takeRecords();
}

/** Measures everything and then writes everything, so that it costs one layout. True if it changed anything. */
function adjust(containers: Styled[], ratios: Styled[]): boolean {
  const sizes = measureContainers(containers);
  const wanted = [
    ...containerUnits(sizes),
    ...ratioHeights(ratios),
    ...choresOf("mix").flatMap(mixedColours),
  ];
  const marked = choresOf("query").map((chore) => markQuery(chore, sizes));
  return variables.replace(wanted) || marked.includes(true);
}

function choresOf<Kind extends Chore["kind"]>(kind: Kind): ChoreOf<Kind>[] {
  return chores.filter((chore): chore is ChoreOf<Kind> => chore.kind === kind);
}

/** One selector at a time, which the browser answers far faster than a list of them. */
function elementsOf(kind: Chore["kind"]): Styled[] {
  return [
    ...new Set(choresOf(kind).flatMap(({ selector }) => [...document.querySelectorAll<Styled>(selector)])),
  ];
}
