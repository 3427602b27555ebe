/** A Vite plugin for `scripts/dev`: Vite serves the pages, and passes all else on to the Python server. */

import type { Plugin } from "vite";

/** The addresses that are not pages. A room's page is `/rooms/CODE`, and whatever is below it is the server's. */
const SERVER_PATHS = "^/(api/|licenses/|healthz|rooms/[^/?]+/[^?])";

export function devServer(pythonServer: string | undefined): Plugin {
  return {
    name: "dev-server",
    apply: "serve",
    config: () => ({
      // The Host header is passed on as it is, since the server compares it with a request's Origin.
      server: { proxy: pythonServer ? { [SERVER_PATHS]: { target: pythonServer, ws: true } } : undefined },
    }),
    // The Python server fits the base to each page's depth. Here the root is always `/`.
    transformIndexHtml: (html) => html.replace('<base href="./" />', '<base href="/" />'),
  };
}
