/**
 * `npm run build:catalogues`: compiles each language into one MO file, which Python's gettext reads.
 * An argument names another folder than `src/shapeparty` to work on.
 */

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type GetTextTranslations, mo } from "gettext-parser";
import { PYTHON_PACKAGE } from "../folders.ts";
import { type Catalogue, readCatalogues } from "./catalogues.ts";

function compiled({ code, forms, plural, entries }: Catalogue): Buffer {
  const translations: GetTextTranslations["translations"] = {};
  for (const entry of entries) {
    const context = entry.msgctxt ?? "";
    translations[context] ??= {};
    translations[context][entry.msgid] = entry;
  }
  const headers = {
    Language: code,
    "Content-Type": "text/plain; charset=utf-8",
    "Plural-Forms": `nplurals=${forms}; plural=${plural};`,
  };
  return mo.compile({ charset: "utf-8", headers, translations });
}

const pythonPackage = process.argv[2] ?? PYTHON_PACKAGE;
const output = join(pythonPackage, "languages/built");
const files = new Map(readCatalogues(pythonPackage).map((each) => [`${each.code}.mo`, compiled(each)]));

mkdirSync(output, { recursive: true });
for (const name of readdirSync(output)) if (!files.has(name)) rmSync(join(output, name));
for (const [name, content] of files) writeFileSync(join(output, name), content);
