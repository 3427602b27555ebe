/** Lets a TV's remote work the page: an arrow moves the focus to the nearest control that way, and OK presses it. */
import { isTableScreen, landscape } from "./device";

const CONTROLS = "button, a[href], input, select, textarea, summary";
const OUT_OF_USE = ":disabled, [inert] *";
/** A control off to the side counts as this much further away than one straight ahead. */
const SIDEWAYS_COST = 3;
/** The share of a sheet's height that one press scrolls. */
const SCROLL_STEP = 0.4;

interface Direction {
  axis: "x" | "y";
  sign: 1 | -1;
}

const DIRECTIONS: Record<string, Direction> = {
  ArrowLeft: { axis: "x", sign: -1 },
  ArrowRight: { axis: "x", sign: 1 },
  ArrowUp: { axis: "y", sign: -1 },
  ArrowDown: { axis: "y", sign: 1 },
};

/** Call once, with the key press that showed that there may be a remote. */
export function followRemote(first: KeyboardEvent): void {
  addEventListener("keydown", onKey);
  onKey(first);
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // A player's screens have their own uses for the arrows.
  if (!isTableScreen.peek() && !(landscape.peek() && document.querySelector(".page, .too-old-way-out")))
    return;
  const focused = document.activeElement;
  const direction = DIRECTIONS[event.key];
  if (direction && !movesCaret(focused, direction) && step(focused, direction)) event.preventDefault();
  // These answer only to the space bar, which a remote lacks.
  if (event.key === "Enter" && focused instanceof HTMLInputElement && /checkbox|radio/.test(focused.type)) {
    event.preventDefault();
    focused.click();
  }
}

function movesCaret(field: Element | null, { axis, sign }: Direction): boolean {
  if (axis === "y" || !(field instanceof HTMLInputElement) || field.selectionStart === null) return false;
  return sign < 0 ? field.selectionEnd !== 0 : field.selectionStart < field.value.length;
}

/** False leaves the key to the browser, which scrolls the page. */
function step(focused: Element | null, direction: Direction): boolean {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = [...front.querySelectorAll<HTMLElement>(CONTROLS)].filter(isOnOffer);
  const from = controls.find((control) => control === focused);
  const next = from
    ? nearest(from, controls, direction)
    : controls.find((control) => !control.closest(".page-brand"));
  const sheet = front.querySelector(".sheet-body");
  // A sheet's text is read on the way: the focus leaves it, or leaps ahead in it, only at the end.
  if (direction.axis === "y" && sheet && !isWithinReach(next, sheet) && scroll(sheet, direction)) return true;
  next?.focus();
  // At the edge, a list or a row of choices would take the arrow for a new value.
  return next !== undefined || (from?.matches("select, [type=radio]") ?? false);
}

function isOnOffer(control: HTMLElement): boolean {
  return (
    control.offsetWidth > 0 &&
    !control.matches(OUT_OF_USE) &&
    getComputedStyle(control).visibility !== "hidden"
  );
}

function nearest(from: Element, controls: HTMLElement[], { axis, sign }: Direction): HTMLElement | undefined {
  const across = axis === "x" ? "y" : "x";
  const [here, hereAcross] = [span(from, axis), span(from, across)];
  const ahead = controls.flatMap((control) => {
    const [there, thereAcross] = [span(control, axis), span(control, across)];
    const distance = sign * (there.middle - here.middle);
    // While either reaches over the other's middle, they are neighbours in the other direction.
    if (distance <= Math.max(here.half, there.half)) return [];
    const offset = Math.abs(thereAcross.middle - hereAcross.middle);
    const aside = Math.max(0, offset - thereAcross.half - hereAcross.half);
    return [{ control, cost: distance - there.half + SIDEWAYS_COST * aside + offset / 100 }];
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.control;
}

/** A switch or a field counts with its label, so that the rows of a menu line up. */
function span(control: Element, axis: "x" | "y"): { middle: number; half: number } {
  const box = (control.closest("label") ?? control).getBoundingClientRect();
  const half = (axis === "x" ? box.width : box.height) / 2;
  return { middle: box[axis] + half, half };
}

function isWithinReach(control: Element | undefined, sheet: Element): boolean {
  if (!control || !sheet.contains(control)) return false;
  const [view, there] = [span(sheet, "y"), span(control, "y")];
  return Math.abs(there.middle - view.middle) < view.half + sheet.clientHeight * SCROLL_STEP;
}

/** Tells whether it moved. */
function scroll(sheet: Element, { sign }: Direction): boolean {
  const before = sheet.scrollTop;
  sheet.scrollTop += sign * sheet.clientHeight * SCROLL_STEP;
  return sheet.scrollTop !== before;
}
