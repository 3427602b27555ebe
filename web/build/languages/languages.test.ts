import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { CLIENT_SOURCE } from "../folders.ts";
import { readCatalogues } from "./catalogues.ts";
import { callsIn } from "./extract.ts";
import { catalogues } from "./plugin.ts";

const POLISH_RULE = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "languages-"));
  mkdirSync(join(root, "games/darts"), { recursive: true });
});
afterEach(() => {
  rmSync(root, { recursive: true });
  vi.unstubAllGlobals();
});

function write(path: string, content: string): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

function writeCatalogue(path: string, entries: string, rule = POLISH_RULE): void {
  const header = `Content-Type: text/plain; charset=utf-8\\nPlural-Forms: ${rule}\\n`;
  write(path, `msgid ""\nmsgstr "${header}"\n\n${entries}\n`);
}

/** Builds the real `text.ts` with these catalogues, and runs it as a browser in that language would. */
async function clientIn(language: string, source: string): Promise<typeof import("../../src/ui/text.ts")> {
  write("client/screen.ts", source);
  await build({
    configFile: false,
    logLevel: "silent",
    root,
    base: "./",
    plugins: [catalogues(root, join(root, "client"))],
    build: {
      rolldownOptions: {
        input: join(CLIENT_SOURCE, "ui/text.ts"),
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "text.mjs" },
      },
    },
  });
  vi.stubGlobal("navigator", { languages: [language] });
  vi.stubGlobal("fetch", async (url: string) => new Response(readFileSync(new URL(url))));
  const text = await import(pathToFileURL(join(root, "dist/text.mjs")).href);
  await new Promise<void>((done) => text.locale.subscribe((code: string) => code === language && done()));
  return text;
}

describe("the built client", () => {
  it("speaks Polish with its three plural forms, and English where that has gaps", async () => {
    writeCatalogue(
      "languages/pl.po",
      `msgid "watch"\nmsgstr "oglądaj"\n\nmsgid "Empty"\nmsgstr ""\n\n#, fuzzy\nmsgid "Maybe"\nmsgstr "Może"

msgid "Only the server says this"\nmsgstr "Tylko serwer"`,
    );
    writeCatalogue(
      "games/dice/languages/pl.po",
      `msgctxt "card"\nmsgid "watch"\nmsgstr "zegarek"

msgid "{count} point"\nmsgid_plural "{count} points"
msgstr[0] "{count} punkt"\nmsgstr[1] "{count} punkty"\nmsgstr[2] "{count} punktów"`,
    );
    const source = 't("watch"); t("Empty"); t("Maybe"); tn(1, "{count} point", "{count} points");';
    const { t, tn, deckWord } = await clientIn("pl", source);

    const points = [0, 1, 2, 5, 12, 22, -1].map((count) => tn(count, "{count} point", "{count} points"));
    expect(points.join()).toBe("0 punktów,1 punkt,2 punkty,5 punktów,12 punktów,22 punkty,-1 punkt");
    expect([t("watch"), deckWord("watch")]).toEqual(["oglądaj", "zegarek"]);
    const gaps = ["Empty", "Maybe", "Only the server says this", "constructor"];
    expect(gaps.map((english) => t(english))).toEqual(gaps);
    expect(gaps.map(deckWord)).toEqual(gaps);
    expect([1, 2].map((count) => tn(count, "dart", "darts"))).toEqual(["dart", "darts"]);
  });

  it("counts fractions as the language does", async () => {
    const entry = 'msgid "second"\nmsgid_plural "seconds"\nmsgstr[0] "seconde"\nmsgstr[1] "secondes"';
    writeCatalogue("languages/fr.po", entry, "nplurals=2; plural=n > 1;");
    const { tn } = await clientIn("fr", 'tn(1, "second", "seconds");');
    expect([1.25, 2.5].map((count) => tn(count, "second", "seconds"))).toEqual(["seconde", "secondes"]);
  });
});

describe("a catalogue is refused, by its name,", () => {
  it.each([
    ["if its plural rule is not arithmetic", "languages/pl.po", "", "nplurals=2; plural=alert(n);"],
    ["if it has a region", "languages/pt_BR.po", "", POLISH_RULE],
    ["if it is malformed", "languages/pl.po", 'msgid "Go', POLISH_RULE],
    ["if it has other forms than the core's", "games/dice/languages/pl.po", "", "nplurals=1; plural=0;"],
  ])("%s", (_, path, entries, rule) => {
    writeCatalogue("languages/pl.po", "");
    writeCatalogue(path, entries, rule);
    expect(() => readCatalogues(root)).toThrow(join(root, path));
  });
});

describe("extraction", () => {
  it("finds calls in code, and none in comments, strings or markup", () => {
    const source = `// t("no")
      const a = <p title={t("One")}>t("no") {tn(max(a, f(g(h(b)))), "{count} ox", '{count} "oxen"')}</p>;
      split("t('no')"); other.t("no");`;
    expect(callsIn(source, "a.tsx")).toEqual([
      { file: "a.tsx", line: 2, texts: ["One"] },
      { file: "a.tsx", line: 2, texts: ["{count} ox", '{count} "oxen"'] },
    ]);
  });

  it.each(["t(label)", "t(`Hi`)", 't("Hi " + name)', 'tn(count, "One", many)'])("marks %s", (source) => {
    expect(callsIn(`"ä€😀";\n${source}\n\n\n`, "a.ts")).toEqual([{ file: "a.ts", line: 2, texts: null }]);
  });
});
