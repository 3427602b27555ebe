/** Sets the attributes that stand in for `:has()` and `@container`. */
import type { ChoreOf, Comparison } from "./chores";
import { containerAround, type Sizes } from "./containers";

export function markHas({ selector, attribute, relative }: ChoreOf<"has">): boolean {
  return mark(selector, attribute, (element) => element.querySelector(relative) !== null);
}

export function markQuery({ selector, attribute, comparisons }: ChoreOf<"query">, sizes: Sizes): boolean {
  const needsHeight = comparisons.some(({ feature }) => feature !== "width");
  return mark(selector, attribute, (element) => {
    const size = containerAround(element, sizes, needsHeight);
    if (!size) return false;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { width, height = 0 } = size;
    const features = { width: width / rem, height: height / rem, "aspect-ratio": width / height };
    return comparisons.every((comparison) => compare(features[comparison.feature], comparison));
  });
}

function compare(value: number, { operator, limit }: Comparison): boolean {
  return { "<": value < limit, "<=": value <= limit, ">": value > limit, ">=": value >= limit }[operator];
}

/** Tells whether it changed anything. An element that the selector no longer finds may keep the attribute, unused. */
function mark(selector: string, attribute: string, holds: (element: Element) => boolean): boolean {
  const wrong = [...document.querySelectorAll(selector)].filter(
    (element) => element.hasAttribute(attribute) !== holds(element),
  );
  for (const element of wrong) element.toggleAttribute(attribute);
  return wrong.length > 0;
}
