/** Makes the gaps of flex boxes out of margins. Only Chromium 83 needs it. */
import type { Override, Styled } from "./overrides";

const AXES = {
  row: { gap: "column-gap", extent: "width", sides: ["left", "right"] },
  column: { gap: "row-gap", extent: "height", sides: ["top", "bottom"] },
} as const;
type Axis = (typeof AXES)[keyof typeof AXES];

/** Pixels to add to a property. */
type Addition = [element: Styled, property: string, pixels: number];

export function hasFlexGaps(): boolean {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = "display: flex; flex-direction: column; row-gap: 1px; position: absolute";
  probe.append(document.createElement("div"), document.createElement("div"));
  const works = probe.offsetHeight === 1;
  probe.remove();
  return works;
}

/** It adds to what the sheets say, so its earlier margins must have been taken off. */
export function gapMargins(candidates: Styled[]): Override[] {
  const totals = new Map<Styled, Map<string, number>>();
  for (const [element, property, pixels] of candidates.flatMap(additionsFor)) {
    const sums = totals.get(element) ?? new Map<string, number>();
    totals.set(element, sums.set(property, (sums.get(property) ?? 0) + pixels));
  }
  return [...totals].flatMap(([element, sums]) =>
    [...sums].flatMap(([property, pixels]) => added(element, property, pixels)),
  );
}

function additionsFor(box: Styled): Addition[] {
  const { display, flexDirection, flexWrap } = getComputedStyle(box);
  if (!display.endsWith("flex")) return [];
  if (flexWrap !== "nowrap") return Object.values(AXES).flatMap((axis) => aroundItems(box, axis));
  const items = itemsOf(box);
  if (flexDirection.endsWith("reverse")) items.reverse();
  const axis = flexDirection.startsWith("row") ? AXES.row : AXES.column;
  return betweenItems(items, gapOf(box, axis), axis);
}

/** Bare text takes no margin, and `auto` takes no more, so then the item before does. */
function betweenItems(items: Node[], gap: number, { sides: [start, end] }: Axis): Addition[] {
  return items.slice(1).flatMap((item, index): Addition[] => {
    const previous = items[index];
    if (isStyled(item) && lengthOf(item, `margin-${start}`)) return [[item, `margin-${start}`, gap]];
    return isStyled(previous) ? [[previous, `margin-${end}`, gap]] : [];
  });
}

/** Lines may break anywhere. So every item gets half a gap all round, and the box makes room for the outer ones. */
function aroundItems(box: Styled, axis: Axis): Addition[] {
  const half = gapOf(box, axis) / 2;
  const items = itemsOf(box).filter(isStyled);
  if (items.length === 0) return [];
  const margins = items.flatMap((item) => axis.sides.map((side): Addition => [item, `margin-${side}`, half]));
  const room = axis.sides.flatMap((side): Addition[] => {
    const padding = Math.min(
      half,
      Number.parseFloat(getComputedStyle(box).getPropertyValue(`padding-${side}`)),
    );
    return [
      [box, `padding-${side}`, -padding],
      [box, `margin-${side}`, padding - half],
      [box, axis.extent, half - padding],
      [box, `max-${axis.extent}`, half - padding],
    ];
  });
  return [...margins, ...room];
}

function gapOf(box: Styled, { gap, extent }: Axis): number {
  const style = getComputedStyle(box);
  const stated = style.getPropertyValue(gap);
  const unit = stated.endsWith("%") ? Number.parseFloat(style[extent]) / 100 : 1;
  return Number.parseFloat(stated) * unit || 0;
}

function itemsOf(box: Styled): Node[] {
  return [...box.childNodes].filter((node) => {
    if (!isStyled(node)) return node instanceof Text && node.data.trim() !== "";
    const { display, position } = getComputedStyle(node);
    return display !== "none" && position !== "absolute" && position !== "fixed";
  });
}

function isStyled(node: Node | undefined): node is Styled {
  return node instanceof HTMLElement || node instanceof SVGElement;
}

/** As the sheets state it, unless that is a word such as `auto`. */
function lengthOf(element: Styled, property: string): CSSStyleValue | undefined {
  const stated = element.computedStyleMap().get(property);
  return stated instanceof CSSKeywordValue ? undefined : stated;
}

function added(element: Styled, property: string, pixels: number): Override[] {
  const stated = lengthOf(element, property);
  if (pixels === 0 || !stated) return [];
  // In em, so that the gaps shrink with the text while `Fitted` tries its sizes.
  const em = Number.parseFloat(getComputedStyle(element).fontSize);
  return [[element, property, `calc(${stated} + ${em > 0 ? `${pixels / em}em` : `${pixels}px`})`]];
}
