import { expect, test } from "vitest";
import { badgeSymbol } from "./badges";

// A crescent is two arcs that meet at its tips, with no straight edge between them.
const CRESCENT = /^M[\d. ]+[aA][\d. -]+[aA][\d. -]+z$/;

test("no player wears a moon, which is a team's sign", () => {
  expect("M11 3a9 9 0 1 0 10 11A7.5 7.5 0 0 1 11 3z").toMatch(CRESCENT);
  for (let badge = 0; badge < 60; badge++) expect(badgeSymbol(badge)).not.toMatch(CRESCENT);
});
