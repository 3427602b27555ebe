import type { TeamGoal } from "../net/protocol";
import { starsFor } from "./goal";

export interface Milestone {
  /** How many stars the team now has, if one of them is new. */
  readonly stars: number | null;
  readonly beatsBest: boolean;
}

/** What a team has reached on the way from one score to another. A best of 0 is nothing to beat. */
export function milestoneBetween(before: number, after: number, goal: TeamGoal): Milestone | null {
  const stars = starsFor(after, goal) > starsFor(before, goal) ? starsFor(after, goal) : null;
  const beatsBest = !!goal.best && before <= goal.best && goal.best < after;
  return stars || beatsBest ? { stars, beatsBest } : null;
}
