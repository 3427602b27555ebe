/**
 * Turns one of the page's SVG components into an image that a canvas can draw. An image sees no style sheet,
 * so the computed styles become attributes, which a content security policy also allows.
 */
import { render, type VNode } from "preact";

const PAINT = [
  "fill",
  "fill-rule",
  "opacity",
  "paint-order",
  "stroke",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-width",
];

export interface Flat {
  image: HTMLImageElement;
  background: string;
}

/** The size is in pixels: Safari draws an SVG at its own size first, and scales that. */
export async function flatten(picture: VNode, width: number, height: number): Promise<Flat> {
  const { markup, background } = standalone(picture, width, height);
  const image = new Image();
  await new Promise((loaded, failed) => {
    image.onload = loaded;
    image.onerror = failed;
    image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  });
  return { image, background };
}

function standalone(picture: VNode, width: number, height: number) {
  const easel = Object.assign(document.createElement("div"), { className: "visually-hidden" });
  document.body.append(easel);
  try {
    render(picture, easel);
    for (const animation of easel.getAnimations({ subtree: true })) animation.cancel();
    const svg = easel.firstElementChild as SVGSVGElement;
    const copy = painted(svg);
    copy.setAttribute("width", String(Math.ceil(width)));
    copy.setAttribute("height", String(Math.ceil(height)));
    const markup = new XMLSerializer().serializeToString(copy);
    return { markup, background: getComputedStyle(svg).backgroundColor };
  } finally {
    render(null, easel);
    easel.remove();
  }
}

function painted(element: Element): Element {
  const style = getComputedStyle(element);
  const copy = document.createElementNS(element.namespaceURI, element.localName);
  for (const { name, value } of element.attributes) if (name !== "style") copy.setAttribute(name, value);
  for (const name of PAINT) copy.setAttribute(name, style.getPropertyValue(name));
  if (!element.hasAttribute("transform") && style.transform.startsWith("matrix("))
    copy.setAttribute("transform", style.transform);
  copy.append(...[...element.children].map(painted));
  return copy;
}
