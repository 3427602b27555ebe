/** WordNet's nouns for things that can be seen, each under the broader thing that it is a kind of. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** WordNet's files for the broadest nouns, animals, artefacts, the body, food, nature, people, plants and shapes. */
const VISIBLE = new Set(["03", "05", "06", "08", "13", "17", "18", "20", "25"]);
/** Later senses of a word are seldom what anybody means. */
const COMMON_SENSES = 3;

interface Sense {
  spellings: string[];
  broader: string | undefined;
}

/** The nouns that chiefly mean one thing, and the position of the broader thing, or -1. */
export type Meaning = [nouns: string[], broader: number];

export function readMeanings(wordnet: string): Meaning[] {
  const senses = readSenses(wordnet);
  const nouns = new Map([...senses.keys()].map((id): [string, string[]] => [id, []]));
  for (const line of entries(wordnet, "index.noun")) {
    const [noun = "", , count, ...rest] = line.trim().split(" ");
    if (!/^[a-z]+([_-][a-z]+)?$/.test(noun)) continue;
    const common = rest.slice(-Number(count)).slice(0, COMMON_SENSES);
    // Names are spelled with a capital, and so drop out here.
    const chief = common.find((id) => senses.get(id)?.spellings.includes(noun));
    if (chief) nouns.get(chief)?.push(noun.replace(/[_-]/, " "));
  }
  const positions = new Map([...senses.keys()].map((id, position) => [id, position]));
  return [...senses].map(([id, { broader }]) => [nouns.get(id) ?? [], positions.get(broader ?? "") ?? -1]);
}

function readSenses(wordnet: string): Map<string, Sense> {
  const senses = new Map<string, Sense>();
  for (const line of entries(wordnet, "data.noun")) {
    if (!VISIBLE.has(line.slice(9, 11))) continue;
    const [id = "", , , count = "", ...rest] = line.slice(0, line.indexOf("|")).split(" ");
    const spellings = rest.slice(0, 2 * Number.parseInt(count, 16)).filter((_, at) => at % 2 === 0);
    senses.set(id, { spellings, broader: / @ (\d{8}) /.exec(line)?.[1] });
  }
  return senses;
}

function entries(wordnet: string, file: string): string[] {
  const lines = readFileSync(join(wordnet, "dict", file), "utf8").split("\n");
  return lines.filter((line) => /^\S/.test(line));
}
