/** Finds the calls of `t` and `tn` in the client's source, with the parser that Vite itself uses. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";

export interface Call {
  file: string;
  line: number;
  /** One text, or a singular and a plural. Null if they are not literal strings. */
  texts: string[] | null;
}

/** Where each function takes its texts. */
const TEXT_ARGUMENTS = new Map([
  ["t", [0]],
  ["tn", [1, 2]],
]);

export function callsInFolder(folder: string): Call[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((file) => callsIn(readFileSync(file, "utf8"), file));
}

export function callsIn(source: string, file: string): Call[] {
  const { program, errors } = parseSync(file, source);
  if (errors[0]) throw new Error(`${file}: ${errors[0].message}`);
  const calls: Call[] = [];
  new Visitor({
    CallExpression(call) {
      const positions = call.callee.type === "Identifier" && TEXT_ARGUMENTS.get(call.callee.name);
      if (!positions) return;
      const texts = positions.map((position) => literal(call.arguments[position]));
      const line = source.slice(0, call.start).split("\n").length;
      calls.push({ file, line, texts: texts.every((text) => text !== null) ? texts : null });
    },
  }).visit(program);
  return calls;
}

function literal(node: ESTree.Argument | undefined): string | null {
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : null;
}
