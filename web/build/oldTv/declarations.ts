/** Rewrites the properties, units and colours that Chromium 83 lacks. Most become custom properties. */
import type { Declaration, Rule } from "postcss";
import parseValue, { type Node } from "postcss-value-parser";
import type { Chore } from "../../src/oldTv/chores.ts";
import { nameFor } from "./names.ts";

const [WIDTH, HEIGHT] = ["var(--cqw,1vw)", "var(--cqh,1vh)"];
const CONTAINER_UNITS: Record<string, string> = {
  cqw: WIDTH,
  cqi: WIDTH,
  cqh: HEIGHT,
  cqb: HEIGHT,
  cqmin: `min(${WIDTH},${HEIGHT})`,
  cqmax: `max(${WIDTH},${HEIGHT})`,
};

/** `selector` finds the rule's elements. A keyframe has none, and so no chores. */
export function rewriteDeclarations(rule: Rule, selector?: string): Chore[] {
  const chores: Chore[] = [];
  for (const declaration of rule.nodes.filter((node) => node.type === "decl")) {
    replaceInValue(declaration, oldLength);
    if (!selector) continue;
    for (const property of moveMixes(declaration)) chores.push({ kind: "mix", selector, property });
    const kind = rewriteProperty(declaration, rule);
    if (kind) chores.push({ kind, selector });
  }
  return chores;
}

function replaceInValue(declaration: Declaration, replacement: (node: Node) => string | undefined): void {
  declaration.value = parseValue.stringify(parseValue(declaration.value).nodes, replacement);
}

function oldLength(node: Node): string | undefined {
  const length = node.type === "word" && parseValue.unit(node.value);
  if (!length) return undefined;
  const { number, unit } = length;
  if (unit in CONTAINER_UNITS) return `calc(${number}*${CONTAINER_UNITS[unit]})`;
  return /^[dsl]v[wh]$/.test(unit) ? number + unit.slice(1) : undefined;
}

/** The script reads each `color-mix` from `--mix-…-recipe`, with its variables filled in, and sets `--mix-…`. */
function moveMixes(declaration: Declaration): string[] {
  const properties: string[] = [];
  replaceInValue(declaration, (node) => {
    if (node.type !== "function" || node.value !== "color-mix") return undefined;
    const recipe = parseValue.stringify(node.nodes);
    if (!/^in (srgb|oklab), ?\S+ [\d.]+%, ?\S+$/.test(recipe))
      throw new Error(`Older TVs can mix “in srgb or oklab, one 40%, other”, but not “${recipe}”.`);
    const property = `--mix-${nameFor(recipe)}`;
    declaration.cloneBefore({ prop: `${property}-recipe`, value: recipe });
    properties.push(property);
    return `var(${property})`;
  });
  return properties;
}

function rewriteProperty(declaration: Declaration, rule: Rule): "container" | "ratio" | "gap" | undefined {
  const { prop, value } = declaration;
  switch (prop) {
    case "container-type":
      declaration.cloneBefore({ prop: "contain", value: value === "size" ? "size" : "none" });
      declaration.prop = "--container-type";
      return "container";
    case "aspect-ratio":
      rule.prepend({ prop: "height", value: "var(--ratio-height,auto)" });
      declaration.prop = "--aspect-ratio";
      return "ratio";
    case "gap":
    case "row-gap":
    case "column-gap":
      return "gap";
    case "appearance":
      declaration.prop = "-webkit-appearance";
      break;
    case "color-scheme":
      declaration.value = value.replace("only", "").trim();
      break;
    case "overflow":
    case "overflow-x":
    case "overflow-y":
      declaration.value = value.replaceAll("clip", "hidden");
      break;
    default:
      // A flex box took these two words without effect. A grid takes the longer ones as well.
      if (/^(align|justify|place)-/.test(prop))
        declaration.value = value.replace(/(?<![\w-])(start|end)/g, "flex-$1");
  }
  return undefined;
}
