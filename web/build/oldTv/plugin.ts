/** Writes a twin of each style sheet for the browsers of older TVs. `docs/reference/browsers.md` explains the whole. */
import type { Plugin } from "vite";
import { oldSheetName } from "../../src/oldTv/chores.ts";
import { rewriteSheet } from "./sheet.ts";

export function oldTvSheets(): Plugin {
  return {
    name: "old-tv-sheets",
    apply: "build",
    enforce: "post",
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !file.fileName.endsWith(".css")) continue;
        const source = rewriteSheet(String(file.source));
        this.emitFile({ type: "asset", fileName: oldSheetName(file.fileName), source });
      }
    },
  };
}
