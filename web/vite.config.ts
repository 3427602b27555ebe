import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { botKnowledge } from "./build/bots/plugin.ts";
import { chunkGroups } from "./build/chunks.ts";
import { compress } from "./build/compress.ts";
import { clientLicences } from "./build/licences.ts";
import { oldTvSheets } from "./build/oldTv/plugin.ts";
import { printFonts } from "./build/printFonts.ts";
import { tracker } from "./build/tracker.ts";

const pythonPackage = fileURLToPath(new URL("../src/shapeparty", import.meta.url));

export default defineConfig({
  // Relative, so that the pages work under any sub-path of a proxy.
  base: "./",
  resolve: { alias: { "@package": pythonPackage } },
  plugins: [
    botKnowledge(pythonPackage),
    printFonts(pythonPackage),
    tracker(),
    oldTvSheets(),
    clientLicences(),
    compress(),
  ],
  build: {
    outDir: `${pythonPackage}/server/static`,
    emptyOutDir: true,
    // Older TVs run the same scripts, and Chromium 83 knows ES2020. They get style sheets of their own.
    target: ["es2020", "safari16"],
    cssTarget: ["es2022", "safari16"],
    rolldownOptions: {
      // Class fields then become plain assignments, which need no helper.
      transform: { assumptions: { setPublicClassFields: true } },
      output: { codeSplitting: { groups: chunkGroups } },
    },
    // The page has one script, so there is nothing to preload before it runs.
    modulePreload: { polyfill: false },
    // The content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    license: { fileName: "licenses/bundled.md" },
  },
});
