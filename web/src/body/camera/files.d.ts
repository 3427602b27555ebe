/** Made by `build/tracker.ts`. Both files are gzipped, and `bytes` is their size as they travel. */
declare module "virtual:tracker-files" {
  export const engine: { url: string; bytes: number };
  export const model: { url: string; bytes: number };
}
