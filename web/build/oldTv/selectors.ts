/** Rewrites `:is`, `:where`, `:has`, `:focus-visible` and lists in `:not`, and keeps the cascade as it was. */
import { type Specificity, selectorSpecificity } from "@csstools/selector-specificity";
import parser, { type Node, type Pseudo, type Selector } from "postcss-selector-parser";
import type { Chore } from "../../src/oldTv/chores.ts";
import { nameFor } from "./names.ts";

/**
 * Rewriting changes a selector's weight: `:where(.a)` has none, and `.a` has. So every selector is padded until
 * it weighs exactly this much more than its original, which leaves all of them in their order.
 */
const HEADROOM = { ids: 0, classes: 4, types: 2 };

interface Rewritten {
  forSheet: string;
  /** Finds the same elements, or those whose pseudo-elements are meant. */
  forScript: string;
  hasChores: Chore[];
}

/** With an `attribute`, the rule holds only for elements that have it. */
export function rewriteSelectors(list: string, attribute?: string): Rewritten {
  const hasChores: Chore[] = [];
  const forSheet: string[] = [];
  const forScript: string[] = [];
  for (const original of parse(list)) {
    const weight = selectorSpecificity(original);
    for (const selector of expand(original)) {
      hasChores.push(...replaceHas(selector));
      simplifyPseudoClasses(selector);
      const pseudoElement = takePseudoElement(selector);
      const elements = `${selector}${selector.length === 0 || parser.isCombinator(selector.last) ? "*" : ""}`;
      const marked = attribute ? `${elements}[${attribute}]` : elements;
      forScript.push(elements);
      forSheet.push(marked + padding(marked + pseudoElement, weight) + pseudoElement);
    }
  }
  return { forSheet: forSheet.join(), forScript: forScript.join(), hasChores };
}

function parse(list: string): Selector[] {
  return parser().astSync(list, { lossless: false }).nodes;
}

function isPseudo(node: Node, ...names: string[]): node is Pseudo {
  return node.type === "pseudo" && names.includes(node.value);
}

/** `a :is(b, c)` becomes `a b` and `a c`. */
function expand(selector: Selector): Selector[] {
  const choice = selector.nodes.find((node) => isPseudo(node, ":is", ":where"));
  if (!choice) return [selector];
  const before = selector.nodes.slice(0, selector.index(choice));
  const after = selector.nodes.slice(selector.index(choice) + 1);
  const startsCompound = before.length === 0 || parser.isCombinator(before.at(-1));
  return choice.nodes.flatMap((option) => {
    if (!startsCompound && (parser.isTag(option.first) || option.some(parser.isCombinator)))
      throw new Error(`For older TVs, put “${choice}” first in its part of “${selector}”.`);
    return parse([...before, option, ...after].join("")).flatMap(expand);
  });
}

/** Puts an attribute in the place of each `:has`. */
function replaceHas(selector: Selector): Chore[] {
  const chores: Chore[] = [];
  selector.walkPseudos((pseudo) => {
    if (pseudo.value !== ":has") return;
    const subject = subjectOf(pseudo);
    const options = pseudo.nodes.flatMap(expand);
    for (const option of options) simplifyPseudoClasses(option);
    const relative = options.map((option) => `:scope ${option}`).join();
    const attribute = `data-has-${nameFor(subject + relative)}`;
    chores.push({ kind: "has", selector: subject, attribute, relative });
    pseudo.replaceWith(parser.attribute({ attribute, value: undefined, raws: {} }));
  });
  return chores;
}

/** The classes beside a pseudo-class, which spare the script a test of every element. */
function subjectOf(pseudo: Node): string {
  let subject = "";
  for (let node = pseudo.prev(); node && !parser.isCombinator(node); node = node.prev())
    if (parser.isClassName(node) || isPseudo(node, ":root")) subject = node + subject;
  const outer = pseudo.parent?.parent as Node | undefined;
  const isAloneInNot = outer && isPseudo(outer, ":not") && pseudo.parent?.length === 1;
  return subject || (isAloneInNot ? subjectOf(outer) : "*");
}

function simplifyPseudoClasses(selector: Selector): void {
  selector.walkPseudos((pseudo) => {
    // A remote has only keys, so the focus is always to be seen.
    if (pseudo.value === ":focus-visible") pseudo.value = ":focus";
    if (pseudo.value === ":not" && pseudo.length > 1)
      pseudo.replaceWith(
        ...pseudo.map((option) => parser.pseudo({ value: ":not", nodes: [option.clone()] })),
      );
  });
}

function takePseudoElement(selector: Selector): string {
  return parser.isPseudoElement(selector.last) ? String(selector.last.remove()) : "";
}

/** Each `:not` here matches every element, and only adds weight. */
function padding(selector: string, original: Specificity): string {
  const { a, b, c } = selectorSpecificity(parse(selector)[0] as Selector);
  const ids = original.a + HEADROOM.ids - a;
  const classes = original.b + HEADROOM.classes - b;
  const types = original.c + HEADROOM.types - c;
  if (Math.min(ids, classes, types) < 0)
    throw new Error(`“${selector}” has too much in :where for older TVs.`);
  return ":not(#_)".repeat(ids) + ":not(._)".repeat(classes) + ":not(_)".repeat(types);
}
