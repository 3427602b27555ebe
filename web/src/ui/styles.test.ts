// Every style sheet shares one set of names, and nothing else notices a name that is taken or left over.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

const ROOT = new URL("../", import.meta.url);

function read(wanted: RegExp): Record<string, string> {
  const paths = readdirSync(ROOT, { recursive: true, encoding: "utf8" }).filter((path) => wanted.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(new URL(path, ROOT), "utf8")]));
}

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");
const withoutComments = (css: string) => css.replace(/\/\*.*?\*\//gs, "");
const selectors = (css: string) =>
  found(withoutComments(css), /([^{};]+)\{/g)
    .map((text) => text.trim())
    .filter((text) => !text.startsWith("@"));

/** A sheet owns a class that it styles with no context. Others may adjust that class within their own. */
function owned(css: string): string[] {
  const bare = selectors(css)
    .flatMap((list) =>
      list
        .replace(/^:where\((.*)\)$/s, "$1")
        .replace(/\(.*?\)/gs, "()")
        .split(","),
    )
    .map((selector) => selector.trim())
    .filter((selector) => /^\.[\w-]+$/.test(selector));
  return [...new Set([...bare, ...found(css, /(@keyframes [\w-]+)/g)])];
}

function clashes(sheets: Record<string, string>): string[] {
  const owners = new Map<string, string[]>();
  for (const [path, css] of Object.entries(sheets))
    for (const name of owned(css)) owners.set(name, [...(owners.get(name) ?? []), path]);
  return [...owners].filter(([, paths]) => paths.length > 1).map(([name, paths]) => `${name} in ${paths}`);
}

function leftovers(sheets: Record<string, string>, code: string): string[] {
  const strings = found(code, /(?=["`]([\w\s${}.-]+)["`])/g).join(" ");
  const words = new Set(strings.split(/[^\w-]+/));
  // Such as "button-", to which the code adds a kind.
  const stems = found(code, /([a-z][\w-]*-)\$\{/g);
  const isUsed = (name: string) =>
    words.has(name) || stems.some((stem) => name.startsWith(stem) && words.has(name.slice(stem.length)));
  const played = found(Object.values(sheets).join(), /animation(?:-name)?:([^;]+);/g)
    .join(" ")
    .split(/[\s,]+/);
  return Object.entries(sheets).flatMap(([path, css]) =>
    [
      ...new Set(found(selectors(css).join(), /\.([a-z][\w-]*)/g).filter((name) => !isUsed(name))),
      ...found(css, /@keyframes ([\w-]+)/g).filter((name) => !played.includes(name)),
    ].map((name) => `${name} in ${path}`),
  );
}

describe("the style sheets", () => {
  const sheets = read(/\.css$/);
  const code = Object.values(read(/(?<!\.test)\.tsx?$/)).join("\n");

  it("give each class and each animation one owner", () => {
    expect(clashes(sheets)).toEqual([]);
  });

  it("style only classes that the code uses, and play every animation", () => {
    expect(leftovers(sheets, code)).toEqual([]);
  });

  it("would be caught with a name that is taken or left over", () => {
    const spoilt = { ...sheets, "spoilt.css": ".token, .stale {} .ticket .icon {} @keyframes unplayed {}" };
    expect(clashes(spoilt)).toContainEqual(expect.stringMatching(/^\.token in .*spoilt/));
    expect(leftovers(spoilt, code)).toEqual(
      expect.arrayContaining(["stale in spoilt.css", "unplayed in spoilt.css"]),
    );
  });
});
