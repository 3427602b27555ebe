/** Reads the PO catalogues of the core and of every game, and merges them into one for each language. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type GetTextTranslation, po } from "gettext-parser";
import { inEachGame } from "../folders.ts";

export interface Catalogue {
  code: string;
  /** The number of plural forms. */
  forms: number;
  /** The position of the form for a count `n`, as an expression that C and JavaScript read alike. */
  plural: string;
  /** Only what is translated. An entry that is missing here reads as English. */
  entries: GetTextTranslation[];
}

/** The core's folder comes first. */
export function catalogueFolders(pythonPackage: string): string[] {
  const games = inEachGame(pythonPackage, "languages").map(({ path }) => path);
  return [join(pythonPackage, "languages"), ...games];
}

/** A language exists if the core has a catalogue for it. */
export function readCatalogues(pythonPackage: string): Catalogue[] {
  const [core = "", ...games] = catalogueFolders(pythonPackage);
  const names = readdirSync(core).filter((name) => name.endsWith(".po"));
  return names.sort().map((name) => {
    const catalogue = readFile(join(core, name));
    for (const file of games.map((folder) => join(folder, name)).filter(existsSync)) {
      const { forms, entries } = readFile(file);
      if (forms !== catalogue.forms) throw new Error(`${file} must have the core's Plural-Forms.`);
      catalogue.entries.push(...entries);
    }
    return { ...catalogue, entries: firstOfEach(catalogue.entries) };
  });
}

function readFile(file: string): Catalogue {
  const code = basename(file, ".po");
  if (!/^[a-z]{2,3}$/.test(code))
    throw new Error(`${file} must be named by a language alone, such as pt.po.`);
  const { headers, translations } = parse(file);
  // The expression becomes part of the client's script, so it may hold nothing but arithmetic on n.
  const rule = /^nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([n\d\s()%!=<>&|?:+-]+);?\s*$/.exec(
    headers?.["Plural-Forms"] ?? "",
  );
  if (!rule?.[2])
    throw new Error(`${file} needs a header such as "Plural-Forms: nplurals=2; plural=n != 1;".`);
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  return { code, forms: Number(rule[1]), plural: rule[2].trim(), entries: entries.filter(isTranslated) };
}

function parse(file: string): ReturnType<typeof po.parse> {
  try {
    return po.parse(readFileSync(file), { defaultCharset: "utf-8", validation: true });
  } catch (error) {
    throw new Error(`${file} cannot be read. ${error}`);
  }
}

function isTranslated({ msgid, msgstr, comments }: GetTextTranslation): boolean {
  return msgid !== "" && msgstr.every(Boolean) && !/\bfuzzy\b/.test(comments?.flag ?? "");
}

function firstOfEach(entries: GetTextTranslation[]): GetTextTranslation[] {
  const first = new Map<string, GetTextTranslation>();
  for (const entry of entries) {
    const key = JSON.stringify([entry.msgctxt, entry.msgid]);
    if (!first.has(key)) first.set(key, entry);
  }
  return [...first.values()];
}
