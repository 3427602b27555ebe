/** When the control that had the keyboard's focus goes with its screen, the new screen's task gets it. */
import { mediaQuery } from "./device";
import { guardFocused } from "./tapGuard";

/** In order of preference. A screen marks where its task begins with `data-first-stop`. */
const FIRST_STOPS = ["[autofocus]", "[data-first-stop]", ".phone-screen .button-primary", "main h1"];
const STOPS_IN_A_SHEET = ["[data-first-stop]"];
const OUT_OF_USE = ":disabled, [inert] *";

const likelyKeyboard = mediaQuery("(any-pointer: fine), (pointer: none)");

/** Call once. */
export function keepFocus(): void {
  let usingKeys = false;
  let last: Element | null = null;
  for (const type of ["keydown", "pointerdown"])
    addEventListener(
      type,
      () => {
        usingKeys = type === "keydown";
      },
      { capture: true },
    );
  addEventListener("focusin", () => {
    last = document.activeElement;
  });

  new MutationObserver(() => {
    // A heading only holds the focus until there is something to do.
    const isSpare = !last?.isConnected || last.matches(`h1, ${OUT_OF_USE}`);
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (!isSpare || !(usingKeys || (!dialog && likelyKeyboard.peek()))) return;
    for (const stop of (dialog ? STOPS_IN_A_SHEET : FIRST_STOPS).flatMap((selector) => [
      ...(dialog ?? document).querySelectorAll<HTMLElement>(selector),
    ])) {
      if (stop.matches("h1")) stop.tabIndex = -1;
      stop.focus({ preventScroll: true, focusVisible: usingKeys });
      if (document.activeElement !== stop) continue;
      if (usingKeys) guardFocused(stop);
      return;
    }
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-first-stop", "disabled", "inert", "open"],
  });
}
