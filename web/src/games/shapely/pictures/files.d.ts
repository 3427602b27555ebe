/** Made by `build/pictures/plugin.ts` from `emoji.txt` and `drawings/`. */
declare module "virtual:pictures/shapely" {
  export const words: ReadonlySet<string>;
  /** Of a JSON object with each word's SVG. */
  export const url: string;
}
