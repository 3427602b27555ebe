/** Measures containers for the container units, and boxes for `aspect-ratio`. */
import type { Override, Styled } from "./overrides";

/** A container of `inline-size` has no height to give. */
interface Size {
  width: number;
  height?: number;
}
export type Sizes = Map<Element, Size>;

export function measureContainers(candidates: Styled[]): Sizes {
  const sizes: Sizes = new Map();
  for (const element of candidates) {
    const style = getComputedStyle(element);
    const type = style.getPropertyValue("--container-type").trim();
    const width = inner(style, "width", ["left", "right"]);
    if (type === "inline-size") sizes.set(element, { width });
    if (type === "size") sizes.set(element, { width, height: inner(style, "height", ["top", "bottom"]) });
  }
  return sizes;
}

export function containerAround(element: Element, sizes: Sizes, needsHeight: boolean): Size | undefined {
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    const size = sizes.get(outer);
    if (size && (!needsHeight || size.height !== undefined)) return size;
  }
  return undefined;
}

/** They go on the children, because a container's own units refer to the container around it. */
export function containerUnits(sizes: Sizes): Override[] {
  return [...sizes].flatMap(([container, { width, height }]) =>
    ([...container.children] as Styled[]).flatMap((child) => {
      const units: Override[] = [[child, "--cqw", `${width / 100}px`]];
      if (height !== undefined) units.push([child, "--cqh", `${height / 100}px`]);
      return units;
    }),
  );
}

export function ratioHeights(candidates: Styled[]): Override[] {
  return candidates.map((element) => {
    const style = getComputedStyle(element);
    const [across = 1, down = 1] = style.getPropertyValue("--aspect-ratio").split("/").map(Number);
    const height = (pixels(style, "width") * down) / across;
    return [element, "--ratio-height", Number.isFinite(height) ? `${height}px` : "auto"];
  });
}

/** From the computed style, since a bounding box grows as its element is turned or scaled. */
function inner(style: CSSStyleDeclaration, extent: string, sides: string[]): number {
  const edges = sides.flatMap((side) => [`padding-${side}`, `border-${side}-width`]);
  return edges.reduce((rest, edge) => rest - pixels(style, edge), pixels(style, extent));
}

function pixels(style: CSSStyleDeclaration, property: string): number {
  const value = style.getPropertyValue(property);
  return value.endsWith("px") ? Number.parseFloat(value) : 0;
}
