/** A Vite plugin that puts a game's pictures into the client, one file each, with the emoji's licence. */

import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { manifest, notice, standardText } from "../licences.ts";
import { EMOJI_PACKAGE, type Picture, readPictures } from "./read.ts";

/** A game's name follows. The module exports `words`, and `url(word)` for the address of a word's picture. */
const MODULE = "virtual:pictures/";
const DEV_PATH = "/@pictures/";

export function pictures(clientSource: string): Plugin {
  const served = new Map<string, string>();

  function serve(game: string, all: Picture[]): string {
    for (const { word, svg } of all) served.set(`${DEV_PATH}${game}/${fileName(word)}`, svg);
    return `new URL("${DEV_PATH}${game}/", location.href)`;
  }

  return {
    name: "pictures",
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const svg = served.get(request.url ?? "");
        if (svg === undefined) next();
        else
          response.writeHead(200, { "Content-Type": "image/svg+xml", "Cache-Control": "no-store" }).end(svg);
      });
    },
    // Vite cannot tell that the module depends on a folder, where files also come and go.
    hotUpdate({ file }) {
      const game = /\/games\/([^/]+)\/pictures\/.*\.(svg|txt)$/.exec(file)?.[1];
      const module = game && this.environment.moduleGraph.getModuleById(`\0${MODULE}${game}`);
      return module ? [module] : undefined;
    },
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const game = id.slice(`\0${MODULE}`.length);
      const all = readPictures(join(clientSource, "games", game, "pictures"));
      const base = this.environment.mode === "build" ? emit(this, all) : serve(game, all);
      return `export const words = new Set(${JSON.stringify(all.map(({ word }) => word))});
export const url = (word) => new URL(word.replace(/\\W/g, "_") + ".svg", ${base}).href;`;
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licenses/pictures.txt", source: licence() });
    },
  };
}

const fileName = (word: string): string => `${word.replace(/\W/g, "_")}.svg`;

/**
 * Returns a JavaScript expression for the address of one file, beside which the others are. Their folder has the
 * hash, since a hash for each file would be most of the module's size.
 */
function emit(context: Rolldown.PluginContext, all: Picture[]): string {
  const hash = createHash("sha256").update(JSON.stringify(all)).digest("hex").slice(0, 8);
  const [first] = all.map(({ word, svg }) =>
    context.emitFile({ type: "asset", fileName: `assets/pictures-${hash}/${fileName(word)}`, source: svg }),
  );
  return `import.meta.ROLLUP_FILE_URL_${first}`;
}

/** Iconify's package has no licence file. The copyright line is from Microsoft's own release. */
function licence(): string {
  const { license } = manifest(EMOJI_PACKAGE);
  return notice(
    "Fluent Emoji Flat",
    license,
    `Covers \`assets/pictures-*/*\`. Most are from Microsoft's Fluent Emoji
(https://github.com/microsoft/fluentui-emoji). The rest were drawn for Shapeparty, and are under its own licence.`,
    standardText(license, "Copyright (c) Microsoft Corporation"),
  );
}
