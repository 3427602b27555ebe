/** Made by `build/languages/plugin.ts`: every language but English, by its code. */
declare module "virtual:catalogues" {
  /** `pluralForm` is the catalogue's own rule: it gives the position of the form for a count. */
  const catalogues: Record<string, [url: string, pluralForm: (count: number) => number | boolean]>;
  export default catalogues;
}
