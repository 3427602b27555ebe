/** Gathers the words that a room with filtered names refuses, from two published lists. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cuss } from "cuss";
import { cuss as cussInSpanish } from "cuss/es";
import { cuss as cussInFrench } from "cuss/fr";
import { manifest, notice, packageText } from "./licences.ts";

const LANGUAGES = ["en", "de", "es", "fr"];
/** The rating of a word that is unlikely to be meant harmlessly. */
const SURE = 2;
/** Its shorter words are too often somebody's name. */
const SHORTEST = 6;

export function gatherRudeWords(output: string): void {
  const common: string[] = LANGUAGES.flatMap((code) => JSON.parse(packageText(`naughty-words/${code}.json`)));
  const rarer = [cuss, cussInSpanish, cussInFrench]
    .flatMap((rated) => Object.entries(rated))
    .filter(([word, rating]) => rating === SURE && word.length >= SHORTEST)
    .map(([word]) => word);
  mkdirSync(output, { recursive: true });
  writeFileSync(join(output, "rude_words.json"), JSON.stringify({ common, rarer }));
  writeFileSync(
    join(output, "LICENSES.md"),
    [
      "# Sources of this folder\n\n`rude_words.json` is a selection from these lists.\n\n",
      notice(
        "List of Dirty, Naughty, Obscene, and Otherwise Bad Words",
        manifest("naughty-words").license,
        "© 2012–2020 Shutterstock, Inc. https://github.com/LDNOOBW",
        packageText("naughty-words/LICENSE"),
      ),
      notice("cuss", manifest("cuss").license, packageText("cuss/license")),
    ].join(""),
  );
}
