/** Gives a file that a plugin makes an address, both in the built client and under the development server. */

import type { Plugin, Rolldown } from "vite";

interface GeneratedFiles {
  /** The plugin must have this hook. */
  configureServer: Plugin["configureServer"];
  /** Returns a JavaScript expression for the file's address. */
  add(context: Rolldown.PluginContext, name: string, source: string | Uint8Array): string;
}

export function generatedFiles(): GeneratedFiles {
  const served = new Map<string, string | Uint8Array>();
  return {
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const source = served.get(request.url ?? "");
        if (source === undefined) next();
        else response.setHeader("Cache-Control", "no-store").end(source);
      });
    },
    add(context, name, source) {
      if (context.environment.mode === "build") {
        return `import.meta.ROLLUP_FILE_URL_${context.emitFile({ type: "asset", name, source })}`;
      }
      served.set(`/@generated/${name}`, source);
      return JSON.stringify(`/@generated/${name}`);
    },
  };
}
