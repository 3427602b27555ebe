/**
 * Keeps a second or a late tap off whatever has just come under the finger. It watches the whole page, so no
 * screen need think of it. A control takes no tap or key for a moment after it
 * - was tapped, unless it has `data-repeats`;
 * - appeared, moved, was enabled or changed its meaning. If the player's own tap did that at once, only what is
 *   under the finger waits: a finger that moves on to another control means it.
 * A control's meaning is its `data-meaning`, else its label, along with the nearest `data-step` around it.
 */
import "./tapGuard.css";

/** Longer than the gap of a double tap, and shorter than it takes to read a new screen. */
const GUARD_MS = 450;
/** How far a second tap strays from the first, in pixels. */
const FINGER_REACH = 24;
/** A button's middle moves less than this when it is pressed or hovered. */
const WOBBLE = 6;

/** A dialog counts for its backdrop, which closes it. */
const CONTROLS = "button, a[href], summary, select, label:not([for]), dialog, [data-repeats]";
const OUT_OF_USE = ":disabled, [aria-disabled=true], [inert] *, details:not([open]) > :not(summary) *";
const TELLING_ATTRIBUTES = [
  "aria-disabled",
  "aria-label",
  "data-meaning",
  "data-step",
  "disabled",
  "inert",
  "open",
];

interface Sighting {
  meaning: string;
  box: DOMRect;
}

/** A key has no place on the screen, so for it only the control that it pressed is under the finger. */
interface Finger {
  control: Element | null;
  at?: { x: number; y: number };
  /** Of Enter or the space bar. */
  byPress?: boolean;
}

let sightings = new Map<HTMLElement, Sighting>();
let finger: Finger | null = null;
let lastInput: Event | null = null;
const releases = new WeakMap<object, ReturnType<typeof setTimeout>>();

/** Call once. */
export function guardTaps(): void {
  const capture = { capture: true };
  addEventListener("pointerup", (event) => touch(event, { at: { x: event.x, y: event.y } }), capture);
  addEventListener("keydown", onKey, capture);
  addEventListener("click", onClick, capture);
  addEventListener("focusin", onFocus, capture);
  for (const type of ["pointerdown", "keyup"]) addEventListener(type, noteInput, capture);
  for (const type of ["scroll", "resize", "animationend", "transitionend"])
    addEventListener(type, surveyNearFinger, capture);

  new MutationObserver(() => {
    // A redraw that an input causes at once is over before that event is.
    if (lastInput?.eventPhase) surveyNearFinger();
    else survey(() => true);
    // Some parts measure their room, and then take their places without a word.
    requestAnimationFrame(surveyNearFinger);
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: TELLING_ATTRIBUTES,
  });
}

function noteInput(event: Event): void {
  lastInput = event;
}

function touch(event: Event, how: Omit<Finger, "control">): void {
  noteInput(event);
  finger = { control: controlAt(event), ...how };
  afterAMoment(window, () => {
    finger = null;
  });
}

function onKey(event: KeyboardEvent): void {
  const control = controlAt(event);
  const byPress = event.key === "Enter" || event.key === " ";
  const presses = byPress && control && !control.matches("dialog");
  if (presses && ("guarded" in control.dataset || (event.repeat && !repeats(control)))) {
    event.preventDefault();
    event.stopPropagation();
  } else touch(event, { byPress });
}

/** A press that moves the focus has put another control under the finger. */
function onFocus(event: Event): void {
  const control = controlAt(event);
  if (finger?.byPress && control) guardFocused(control);
}

/** For a control that got the focus without the player's asking: their next key was meant for another. */
export function guardFocused(control: HTMLElement): void {
  if (!repeats(control)) guard(control);
}

function repeats(control: Element | null | undefined): boolean {
  return control?.hasAttribute("data-repeats") ?? false;
}

function onClick(event: Event): void {
  noteInput(event);
  const control = controlAt(event);
  if (control && !repeats(control)) {
    // The next tap would go through to whatever the control lies on.
    const beneath = finger?.at ? document.elementsFromPoint(finger.at.x, finger.at.y) : [];
    for (const element of [control, ...beneath]) guard(element.closest(CONTROLS) ?? control);
  }
  // A sheet that shrinks leaves its backdrop under the finger.
  const dialog = control?.closest("dialog");
  if (dialog) guard(dialog);
}

function controlAt({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function surveyNearFinger(): void {
  survey((control, { left, right, top, bottom }) => {
    // Among such controls, as from a card to its lock, one tap is meant to follow another.
    if (repeats(control) && repeats(finger?.control) && control !== finger?.control) return false;
    if (!finger?.at) return control === finger?.control;
    const { x, y } = finger.at;
    return control.matches("dialog") || Math.max(left - x, x - right, top - y, y - bottom) <= FINGER_REACH;
  });
}

/** Notes what is on offer, and guards what has changed if it is `atRisk`. */
function survey(atRisk: (control: HTMLElement, box: DOMRect) => boolean): void {
  const before = sightings;
  sightings = new Map(controlsOnOffer().map((control) => [control, sight(control)]));
  for (const [control, { meaning, box }] of sightings) {
    const was = before.get(control);
    const changed = !was || was.meaning !== meaning || hasMoved(was.box, box);
    if (changed && atRisk(control, box)) guard(control);
  }
}

function controlsOnOffer(): HTMLElement[] {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1);
  return [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      (!front || front.contains(control)) && control.offsetWidth > 0 && !control.matches(OUT_OF_USE),
  );
}

function sight(control: HTMLElement): Sighting {
  const step = control.closest<HTMLElement>("[data-step]")?.dataset.step;
  const label = control.dataset.meaning ?? control.getAttribute("aria-label") ?? control.textContent;
  return { meaning: `${step} ${label}`, box: control.getBoundingClientRect() };
}

function hasMoved(was: DOMRect, now: DOMRect): boolean {
  const across = (was.left + was.right - now.left - now.right) / 2;
  const down = (was.top + was.bottom - now.top - now.bottom) / 2;
  return Math.hypot(across, down) > WOBBLE;
}

function guard(control: HTMLElement): void {
  control.dataset.guarded = "";
  afterAMoment(control, () => delete control.dataset.guarded);
}

/** Replaces whatever was due for the same `owner`. */
function afterAMoment(owner: object, release: () => void): void {
  clearTimeout(releases.get(owner));
  releases.set(owner, setTimeout(release, GUARD_MS));
}
