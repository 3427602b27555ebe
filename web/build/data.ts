/** `npm run build:data`: makes the files that the Python package takes from npm packages. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLIENT_SOURCE, inEachGame, PYTHON_PACKAGE } from "./folders.ts";
import { copyPrintFonts } from "./printFonts.ts";
import { gatherRudeWords } from "./rudeWords.ts";

/**
 * What a game's `buildStep/index.ts` exports. It gets the game's Python folder, and writes into a folder named
 * `built` somewhere below it, with any notices in `built/LICENSES.md`.
 */
interface BuildStep {
  build(gameFolder: string): void | Promise<void>;
}

copyPrintFonts(join(PYTHON_PACKAGE, "sdk/printing/fonts"));
gatherRudeWords(join(PYTHON_PACKAGE, "rooms/built"));

for (const { game, path } of inEachGame(CLIENT_SOURCE, "buildStep/index.ts")) {
  const step: BuildStep = await import(pathToFileURL(path).href);
  await step.build(join(PYTHON_PACKAGE, "games", game));
}
