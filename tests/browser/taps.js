// What the test of double taps reads in a page. It knows nothing of how the page guards its controls.
(() => {
  const CONTROLS = "button, a[href], summary, select, label:has(input), .puppet-stage, .canvas";
  const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isLive = (control) => !control.matches(":disabled, [aria-disabled=true], [inert] *");
  const controls = () =>
    [...front().querySelectorAll(CONTROLS)].filter(
      (control) => isLive(control) && control.checkVisibility({ visibilityProperty: true }),
    );
  const nameOf = (control) => {
    if (control.matches(".canvas")) return "the canvas";
    if (control.matches(".hold-button")) return "the button to hold";
    return (control.ariaLabel ?? control.textContent).trim().slice(0, 40) || control.localName;
  };
  const stateOf = (control) =>
    [control.ariaPressed, control.querySelector("input")?.checked, control.selectedIndex].join("");

  // So that a playground deals the same pieces after a reload.
  Math.random = () => 0.5;

  let landed = null;
  addEventListener(
    "pointerdown",
    ({ target }) => {
      const control = target.matches("dialog") ? target : target.closest(CONTROLS);
      if (control && isLive(control)) landed = control.matches("dialog") ? "the backdrop" : nameOf(control);
    },
    { capture: true },
  );

  window.taps = {
    /** Every control in use, with its state. Two screens with the same list take the same taps. */
    offer: () => controls().map((control) => [nameOf(control), stateOf(control)]),

    /** The controls in the middle rows of a list, which are built like those in its first and last. */
    lookAlikes: () =>
      controls().flatMap((control, index) => {
        const row = control.closest("li");
        return row?.previousElementSibling && row.nextElementSibling ? [index] : [];
      }),

    /** Where a finger would tap that control, and on what kind of screen. */
    async aim(index) {
      const control = controls()[index];
      const { top } = control.getBoundingClientRect();
      control.scrollIntoView({ block: "center" });
      // The page learns of a scroll only with its next frame.
      if (control.getBoundingClientRect().top !== top) await new Promise(requestAnimationFrame);
      const { x, y, width, height } = control.getBoundingClientRect();
      const frame = control.closest("dialog, main");
      const screen = frame?.matches("dialog") ? frame.querySelector("h1, h2").textContent : frame?.className;
      return [Math.round(x + width / 2), Math.round(y + height / 2), screen];
    },

    /** The control that took a tap since the last call, or null. */
    taken() {
      const name = landed;
      landed = null;
      return name;
    },
  };
})();
