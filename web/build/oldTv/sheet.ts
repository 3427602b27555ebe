/** Rewrites a style sheet into what Chromium 83 understands, and lists what only a script can do for it. */
import postcss, { AtRule, type Root, type Rule } from "postcss";
import logical from "postcss-logical";
import { CHORES_PROPERTY, type Chore } from "../../src/oldTv/chores.ts";
import { rewriteDeclarations } from "./declarations.ts";
import { nameFor } from "./names.ts";
import { parseQuery } from "./queries.ts";
import { rewriteSelectors } from "./selectors.ts";
import { combineTransforms } from "./transforms.ts";

export function rewriteSheet(css: string): string {
  const root = postcss([logical()]).process(css, { from: undefined }).root as Root;
  const chores: Chore[] = [];
  root.walkRules((rule) => {
    const isFrame = rule.parent instanceof AtRule && rule.parent.name === "keyframes";
    const owner = isFrame ? undefined : rewriteRule(rule, chores);
    chores.push(...rewriteDeclarations(rule, owner));
    combineTransforms(rule, isFrame);
  });
  root.walkAtRules("container", (block) => void block.replaceWith(block.nodes ?? []));
  return `${root}:root{${CHORES_PROPERTY}:${JSON.stringify(chores)}}`;
}

/** Adds to the chores, and returns a selector by which a script finds the rule's elements. */
function rewriteRule(rule: Rule, chores: Chore[]): string {
  const query = containerQueryAround(rule);
  const attribute = query && `data-if-${nameFor(query + rule.selector)}`;
  const { forSheet, forScript, hasChores } = rewriteSelectors(rule.selector, attribute);
  rule.selector = forSheet;
  chores.push(...hasChores);
  if (attribute)
    chores.push({ kind: "query", selector: forScript, attribute, comparisons: parseQuery(query) });
  return forScript;
}

function containerQueryAround(rule: Rule): string | undefined {
  const queries: string[] = [];
  for (let block = rule.parent; block instanceof AtRule; block = block.parent as Rule["parent"])
    if (block.name === "container") queries.push(block.params);
  return queries.join(" and ") || undefined;
}
