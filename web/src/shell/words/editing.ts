/** A list as text to edit, and the choices under which that text reads as the same list. */
import type { Choices, List } from "./requests";

function quoted(cell: string): string {
  return /[,;:|="，、；،]| [-–—] /.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

export function asText({ words, hints }: List): { text: string; choices: Choices } {
  const lines = words.map((word, index) =>
    [word, hints?.[index] ?? ""].filter(Boolean).map(quoted).join(" = "),
  );
  const choices = hints ? { separator: "=", header: "0", column: "1", hints: "yes" } : { header: "0" };
  return { text: lines.join("\n"), choices };
}
