/** Ranks a finished game's results, and says who won. */
import type { Result } from "../../sdk/results";
import { shortName } from "../../ui/PlayerChip";
import { list, t, tn } from "../../ui/text";

export interface Standing extends Result {
  /** From 1. Equal results share a place. */
  place: number;
}

/** A winner on a tie-break is ahead of those with the same score. */
function lead(one: Result, other: Result): number {
  return Number(one.won) - Number(other.won) || one.score - other.score;
}

export function standings(results: Result[]): Standing[] {
  const all = [...results].sort((one, other) => lead(other, one));
  return all.map((entry) => ({ ...entry, place: 1 + all.filter((other) => lead(other, entry) > 0).length }));
}

export function verdict(all: Standing[]): string {
  const winners = all.filter(({ won }) => won);
  if (winners.length === all.length) return t("It’s a draw!");
  // Some languages put an article before a team.
  if (winners[0]?.isTeam) return t("{team} wins!", { team: winners[0].name });
  const names = winners.map(({ name }) => (winners.length > 1 ? shortName(name) : name));
  return tn(names.length, "{names} wins!", "{names} share the win!", { names: list(names, 3) });
}

export function wonOnTieBreak([first, second]: Standing[]): boolean {
  return second !== undefined && !second.won && second.score === first?.score;
}
