import { describe, expect, it } from "vitest";
import { rewriteSheet } from "./sheet.ts";

/** Without the padding of its selectors, and without its chores. */
const rules = (css: string) => rewriteSheet(css).replace(/:not\([.#]?_\)|:root\{--chores.*/g, "");
const chores = (css: string) => JSON.parse(rewriteSheet(css).replace(/^.*--chores:|\}$/g, ""));

describe("a style sheet for older TVs", () => {
  it("spells out each choice of :is and :not", () => {
    expect(rules(".a :is(h1,.b>*):not(.c,.d){top:0}")).toBe(
      ".a h1:not(.c):not(.d),.a .b>*:not(.c):not(.d){top:0}",
    );
  });

  it("keeps :where lighter than the same class outside it", () => {
    const [light, heavy] = rewriteSheet(":where(.a){top:0}.a{top:0}").split("{top:0}");
    expect(heavy?.replace(":not(._)", "")).toBe(light);
  });

  it("leaves :has to the script, which looks only at the classes beside it", () => {
    const css = ".a .b:not(:has(>li)){top:0}";
    const [{ attribute, ...chore }] = chores(css);
    expect(chore).toEqual({ kind: "has", selector: ".b", relative: ":scope >li" });
    expect(rules(css)).toBe(`.a .b:not([${attribute}]){top:0}`);
  });

  it("marks the element, and not its pseudo-element, for a container query", () => {
    const css = "@container (orientation:portrait) and (width>9rem){.a:before{top:2cqh}}";
    const [{ attribute, selector, comparisons }] = chores(css);
    expect(selector).toBe(".a");
    expect(comparisons).toEqual([
      { feature: "aspect-ratio", operator: "<=", limit: 1 },
      { feature: "width", operator: ">", limit: 9 },
    ]);
    expect(rules(css)).toBe(`.a[${attribute}]:before{top:calc(2*var(--cqh,1vh))}`);
  });

  it("animates one part of a transform, and keeps the element's others", () => {
    expect(rules("@keyframes a{0%{scale:0 1}}")).toBe(
      "@keyframes a{0%{transform: translate(var(--translate,0)) rotate(var(--rotate,0deg)) scale(0,1)}}",
    );
    expect(rules(".a{transition:scale 1s,top 1s}")).toBe(".a{transition:transform 1s, top 1s}");
  });

  it.each([
    "@container card (width>9rem){.a{top:0}}",
    ".a{color:color-mix(in hsl,red,blue)}",
    ".a:is(.b .c){top:0}",
    ":where(#a){top:0}",
  ])("stops the build at %s, which it cannot rewrite", (css) => {
    expect(() => rewriteSheet(css)).toThrow(/older TVs/i);
  });
});
