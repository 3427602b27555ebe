import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { botKnowledge } from "./build/bots/plugin.ts";
import { compress } from "./build/compress.ts";
import { clientLicences } from "./build/licences.ts";
import { printFonts } from "./build/printFonts.ts";
import { tracker } from "./build/tracker.ts";

const pythonPackage = fileURLToPath(new URL("../src/shapeparty", import.meta.url));

export default defineConfig({
  // Relative, so that the pages work under any sub-path of a proxy.
  base: "./",
  resolve: { alias: { "@package": pythonPackage } },
  plugins: [botKnowledge(pythonPackage), printFonts(pythonPackage), tracker(), clientLicences(), compress()],
  build: {
    outDir: `${pythonPackage}/server/static`,
    emptyOutDir: true,
    target: ["es2022", "safari16"],
    // The content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    license: { fileName: "licenses/bundled.md" },
  },
});
