/** What a rewritten style sheet leaves for a script to do. `build/oldTv/` writes it into the sheet's last rule. */

export const CHORES_PROPERTY = "--chores";

/** One comparison of a container query. The limit is in rem for a length. */
export interface Comparison {
  feature: "width" | "height" | "aspect-ratio";
  operator: "<" | "<=" | ">" | ">=";
  limit: number;
}

/** Each chore names, by a selector, the elements that may need it. */
export type Chore = { selector: string } & (
  | { kind: "has"; attribute: string; relative: string }
  | { kind: "query"; attribute: string; comparisons: Comparison[] }
  | { kind: "mix"; property: string }
  | { kind: "container" }
  | { kind: "ratio" }
  | { kind: "gap" }
);

export type ChoreOf<Kind extends Chore["kind"]> = Extract<Chore, { kind: Kind }>;

export function oldSheetName(name: string): string {
  return name.replace(/\.css$/, ".old-tv.css");
}
