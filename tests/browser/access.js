// What the tests of access measure in a page. Each function returns its faults, as sentences.
(() => {
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=button], [role=slider]";
  const SLACK = 1.5;

  // axe gives up on text over a pseudo-element, which is how all paper is drawn.
  // It also takes a control for too small if it is scrolled half under the lobby's foot.
  const forAxe = new CSSStyleSheet();
  forAxe.replaceSync(`
    .paper { background: var(--fill) }
    .paper::before, .paper::after { content: none }
    .lobby-foot { position: relative }`);

  const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const name = (element) =>
    `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ` +
    (element.ariaLabel ?? element.textContent).slice(0, 30);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert], .visually-hidden");
  const shown = (selector) => [...front().querySelectorAll(selector)].filter(isShown);
  const controls = () => shown(CONTROLS).filter((control) => !control.disabled);

  function* ancestors(element) {
    for (let up = element.parentElement; up; up = up.parentElement) yield up;
  }

  function textBox(node) {
    const range = new Range();
    range.selectNode(node);
    const { left, right, top, bottom, height } = range.getBoundingClientRect();
    // A font's box is taller than its letters.
    const air = Math.min(height, Number.parseFloat(getComputedStyle(node.parentElement).fontSize)) / 4;
    return { left, right, top: top + air, bottom: bottom - air };
  }

  const exceeds = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    ) > SLACK;

  function isCut(node) {
    const box = textBox(node);
    const isSticker = getComputedStyle(node.parentElement).position === "absolute";
    for (const up of ancestors(node)) {
      const { overflowX, textOverflow, webkitLineClamp, clipPath } = getComputedStyle(up);
      if (clipPath === "inset(50%)") return false;
      if (textOverflow === "ellipsis" || webkitLineClamp !== "none" || up.matches(".results-scroll"))
        return false;
      const holds = overflowX !== "visible" || (up.matches("button.paper") && !isSticker);
      if (holds && exceeds(box, up.getBoundingClientRect())) return true;
    }
    return false;
  }

  window.access = {
    async violations(runOnly) {
      document.adoptedStyleSheets = [forAxe];
      const { violations } = await axe.run(front() === document.body ? document : front(), { runOnly, resultTypes: ["violations"], preload: false });
      document.adoptedStyleSheets = [];
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      );
    },

    /** The puppet's dots are for the keyboard: a finger takes the nearest from far further off. */
    smallTargets: () =>
      controls()
        .filter((control) => {
          if (control.matches(".puppet-handle")) return false;
          const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
          return Math.min(width, height) < 43.5;
        })
        .map((control) => `${name(control)} is under 44 px`),

    /** A page or a sheet may scroll down. A screen of play may not scroll at all, nor cut off its text. */
    overflow() {
      const page = document.documentElement;
      const faults = page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : [];
      for (const screen of shown(".phone-screen, .table-screen, .table-lobby")) {
        const scrolls = getComputedStyle(screen).overflowY === "auto";
        if (scrolls && screen.scrollHeight > screen.clientHeight) faults.push("the screen scrolls");
        const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
          const { currentNode: text } = texts;
          if (text.data.trim() && isShown(text.parentElement) && isCut(text))
            faults.push(`${name(text.parentElement)} is cut off`);
        }
      }
      return faults;
    },

    /** Text around the games that runs off the side of the screen, where no scrolling brings it back. */
    spill() {
      const screen = { left: 0, right: document.documentElement.clientWidth, top: -Infinity, bottom: Infinity };
      if (document.documentElement.scrollWidth > screen.right) return ["the page scrolls sideways"];
      return shown(":is(.page, .lobby, .sheet, .banner, .react-tray) :is(h1, h2, h3, p, label, button)")
        .filter((element) => exceeds(element.getBoundingClientRect(), screen))
        .map((element) => `${name(element)} runs off the screen`);
    },

    /** Controls that a finger cannot get at, however the person scrolls. */
    lostControls() {
      const isLost = (control) => {
        control.scrollIntoView({ block: "center", inline: "nearest" });
        const { left, top, width, height } = control.getBoundingClientRect();
        const hit = document.elementFromPoint(left + width / 2, top + height / 2);
        let forced = false;
        for (const up of ancestors(control)) {
          const { overflowX, overflowY } = getComputedStyle(up);
          forced ||=
            (overflowX === "hidden" && up.scrollLeft > width / 2) ||
            (overflowY === "hidden" && up.scrollTop > height / 2);
          up.scrollTo(0, 0);
        }
        return forced || !(control.contains(hit) || hit?.closest("label")?.contains(control));
      };
      return controls()
        .filter(isLost)
        .map((control) => `${name(control)} is out of reach`);
    },
  };
})();
