import { expect, test } from "vitest";
import { asText } from "./editing";

test("a hint follows its word, and what could part a line is quoted", () => {
  const list = { words: ["der Hund", "E=mc²", "Eis"], hints: ["dog, hound", 'the "law"', ""] };
  expect(asText(list)).toEqual({
    text: 'der Hund = "dog, hound"\n"E=mc²" = "the ""law"""\nEis',
    choices: { separator: "=", header: "0", column: "1", hints: "yes" },
  });
});

test("the first word of an edited list is never taken for a title", () => {
  expect(asText({ words: ["Word", "cat"] })).toEqual({ text: "Word\ncat", choices: { header: "0" } });
});
