/** A Vite plugin that turns the PO catalogues into one JSON file a language, and a module that lists them. */

import type { Plugin } from "vite";
import { generatedFiles } from "../generatedFiles.ts";
import { type Catalogue, catalogueFolders, readCatalogues } from "./catalogues.ts";
import { callsInFolder } from "./extract.ts";

/** `src/ui/catalogues.d.ts` says what this module holds. */
const MODULE = "virtual:catalogues";
/** The context of a deck's words. */
const CARD = "card";

export function catalogues(pythonPackage: string, clientSource: string): Plugin {
  const files = generatedFiles();
  return {
    name: "catalogues",
    configureServer: files.configureServer,
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      // Phones are spared the server's texts. While developing, the client may come to use any of them.
      const isBuild = this.environment.mode === "build";
      const used = isBuild ? new Set(callsInFolder(clientSource).map(({ texts }) => texts?.[0])) : undefined;
      const languages = readCatalogues(pythonPackage).map((catalogue) => {
        const url = files.add(this, `${catalogue.code}.json`, clientFile(catalogue, used));
        return `${catalogue.code}: [${url}, (n) => ${catalogue.plural}]`;
      });
      return `export default { ${languages.join(", ")} };`;
    },
    buildStart() {
      for (const folder of catalogueFolders(pythonPackage)) this.addWatchFile(folder);
    },
    hotUpdate({ file }) {
      const module = this.environment.moduleGraph.getModuleById(`\0${MODULE}`);
      if (!file.endsWith(".po") || !module) return;
      this.environment.moduleGraph.invalidateModule(module);
      this.environment.hot.send({ type: "full-reload" });
    },
  };
}

function clientFile({ entries }: Catalogue, used: Set<string | undefined> | undefined): string {
  const words = entries.filter(({ msgctxt }) => msgctxt === CARD);
  const texts = entries.filter(({ msgctxt, msgid }) => !msgctxt && (!used || used.has(msgid)));
  const byEnglish = (some: typeof entries) =>
    Object.fromEntries(some.map((each) => [each.msgid, each.msgstr]));
  return JSON.stringify({ words: byEnglish(words), text: byEnglish(texts) });
}
