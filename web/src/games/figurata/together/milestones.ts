// What a team's score means for its goal.
import type { TeamGoal } from "../../../net/protocol";

export interface Milestone {
  /** How many stars the team has, if it has just earned one. Otherwise 0. */
  stars: number;
  isNewBest: boolean;
}

/** What the team has passed on its way from one score to the next, if anything. */
export function milestoneBetween(before: number, now: number, goal: TeamGoal): Milestone | null {
  const isPassed = (mark: number) => before < mark && mark <= now;
  const stars = goal.stars.map(isPassed).lastIndexOf(true) + 1;
  const isNewBest = goal.best !== null && goal.best > 0 && isPassed(goal.best + 1);
  return stars > 0 || isNewBest ? { stars, isNewBest } : null;
}
