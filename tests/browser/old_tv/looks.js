// How a page looks, in numbers that can be compared between two engines.
(() => {
  const PAINTS = ["color", "backgroundColor", "fill", "stroke"];

  // Hinting depends on the engine and on the machine's settings, and would make lines break differently.
  const unhinted = new CSSStyleSheet();
  unhinted.replaceSync("* { text-rendering: geometricPrecision }");
  document.adoptedStyleSheets = [unhinted];

  const elements = () => [...document.querySelectorAll("#app *")];
  const name = (element) => [element.localName, ...element.classList].join(".");

  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const painted = new Map([["none", []]]);

  /** Red, green and blue, over grey, however the engine writes that colour. */
  function channels(colour) {
    if (!painted.has(colour)) {
      for (pen.fillStyle of ["gray", colour]) pen.fillRect(0, 0, 1, 1);
      painted.set(colour, [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
    }
    return painted.get(colour);
  }

  function colours(element) {
    const style = getComputedStyle(element);
    const paper = element.matches(".paper") ? [getComputedStyle(element, "::before").backgroundColor] : [];
    const gradients = style.backgroundImage.match(/(rgba?|oklab|color)\([^)]*\)/g) ?? [];
    return [...PAINTS.map((paint) => style[paint]), ...paper, ...new Set(gradients)].flatMap(channels);
  }

  /** In rem. */
  function edges(element) {
    // Engines differ in whether a drawing's parts are measured with their strokes, so its frame stands for them.
    if (element.ownerSVGElement) return [];
    // Chromium 83 widens such a box to make its gaps, so its items stand for it.
    if (getComputedStyle(element).flexWrap === "wrap") return [];
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    return [left, top, right, bottom].map((pixels) => Math.round((pixels / rem) * 100) / 100);
  }

  function measure(element) {
    const { width, height } = element.getBoundingClientRect();
    const hasArea = element.ownerSVGElement || width * height > 1;
    const isSeen = hasArea && getComputedStyle(element).visibility === "visible";
    return { name: name(element), edges: isSeen ? edges(element) : [], colours: isSeen ? colours(element) : [] };
  }

  window.looks = {
    outline: () => [document.documentElement.lang, ...elements().map(name)],
    measure: () => elements().map(measure),
  };
})();
