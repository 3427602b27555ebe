/** How far a team has come: its score on the way to three stars, and a flag at its best so far. */
import type { TeamGoal } from "../net/protocol";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { t, tn } from "../ui/text";
import { starsFor, teamGoal } from "./goal";
import "./GoalMeter.css";

/** It fills its width, and is 2.75em high. A how-to passes a `goal` of its own. */
export function GoalMeter({ score, goal = teamGoal.value }: { score: number; goal?: TeamGoal | null }) {
  if (!goal) return null;
  const end = Math.max(goal.stars[2], goal.best ?? 0, score, 1);
  const at = (points: number) => `${(100 * points) / end}%`;
  return (
    <div class="goal-meter" role="img" aria-label={describe(score, goal)}>
      <b key={score} class="goal-score paper">
        {score}
      </b>
      <span class="goal-track">
        <span class="goal-fill" style={{ width: at(score) }} />
        {goal.best !== null && goal.best > 0 && (
          <span class="goal-best" style={{ left: at(goal.best) }}>
            <Icon name="flag" />
          </span>
        )}
        {goal.stars.map((mark, index) => (
          <span key={index} class="goal-mark" style={{ left: at(mark) }}>
            <Star earned={score >= mark} />
            {mark}
          </span>
        ))}
      </span>
    </div>
  );
}

export function Star({ earned }: { earned: boolean }) {
  return (
    <svg class={classes("goal-star", earned && "goal-star-earned")} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 1.8l3.2 6.3 7 1.2-5 5.1 1.1 7.1-6.3-3.3-6.4 3.2 1.2-7-5-5.2 7-1z" />
    </svg>
  );
}

function describe(score: number, goal: TeamGoal): string {
  const next = goal.stars[starsFor(score, goal)];
  return [
    tn(score, "Your team has {count} point.", "Your team has {count} points."),
    next === undefined ? t("That is all three stars.") : t("The next star is at {score}.", { score: next }),
    goal.best === null ? "" : t("Your best is {score}.", { score: goal.best }),
  ].join(" ");
}
