// Writes a gzipped twin beside each script and stylesheet, which the server sends to browsers that take it.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

export function compress(): Plugin {
  return {
    name: "compress",
    async writeBundle({ dir = "." }, bundle) {
      for (const name of Object.keys(bundle).filter((name) => /^assets\/.*\.(js|css|json|svg)$/.test(name))) {
        const file = join(dir, name);
        await writeFile(`${file}.gz`, gzipSync(await readFile(file), { level: 9 }));
      }
    },
  };
}
