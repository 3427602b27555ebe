/** The audience's guesses as the few shares that a screen has room for. */
import type { AudienceResult } from "../net/protocol";

export interface Share {
  choice: number;
  /** From 0 to 1. */
  share: number;
}

export const guessCount = ({ counts }: AudienceResult): number =>
  counts.reduce((sum, [, count]) => sum + count, 0);

export function rightShare(result: AudienceResult): number {
  return (result.counts.find(([choice]) => choice === result.answer)?.[1] ?? 0) / guessCount(result);
}

/** The most taken first. `withAnswer` keeps the last place for the answer, if it has no better one. */
export function topShares(result: AudienceResult, most: number, withAnswer: boolean): Share[] {
  const total = guessCount(result);
  const all = result.counts.map(([choice, count]) => ({ choice, share: count / total }));
  const top = all.slice(0, most);
  const answer = all.find(({ choice }) => choice === result.answer) ?? { choice: result.answer, share: 0 };
  return !withAnswer || top.includes(answer) ? top : [...top.slice(0, most - 1), answer];
}

/** Only nobody is 0%, and only everybody 100%. */
export function percent(share: number, locale: string): string {
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share;
  return shown.toLocaleString(locale, { style: "percent" });
}
