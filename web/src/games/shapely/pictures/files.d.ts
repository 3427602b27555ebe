/** Made by `build/pictures/plugin.ts` from `emoji.txt` and `drawings/`. */
declare module "virtual:pictures/shapely" {
  export const words: ReadonlySet<string>;
  export function url(word: string): string;
}
