/** Works out `color-mix()`. */
import { useMode as addMode, formatRgb, interpolate, modeOklab, modeRgb } from "culori/fn";
import type { ChoreOf } from "./chores";
import type { Override, Styled } from "./overrides";

addMode(modeRgb);
addMode(modeOklab);

const RECIPE = /^\s*in (srgb|oklab),\s*(.+?)\s+([\d.]+)%\s*,\s*(.+?)\s*$/;

export function mixedColours({ selector, property }: ChoreOf<"mix">): Override[] {
  return [...document.querySelectorAll<Styled>(selector)].flatMap((element): Override[] => {
    const recipe = getComputedStyle(element).getPropertyValue(`${property}-recipe`);
    const [, space, first, share, second] = recipe.match(RECIPE) ?? [];
    // A mix of a mix has no recipe until the inner one is known.
    if (!first || !second) return [];
    const between = interpolate([second, first], space === "srgb" ? "rgb" : "oklab");
    return [[element, property, formatRgb(between(Number(share) / 100))]];
  });
}
