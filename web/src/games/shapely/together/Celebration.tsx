import { useEffect, useRef, useState } from "preact/hooks";
import { Star } from "../../../sdk/GoalMeter";
import { teamGoal } from "../../../sdk/goal";
import { announce } from "../../../ui/announce";
import { buzz } from "../../../ui/device";
import { Icon } from "../../../ui/Icon";
import { playTableSound } from "../../../ui/sound";
import { t } from "../../../ui/text";
import type { Show } from "../show";
import { type Milestone, milestoneBetween } from "./milestones";
import "./Celebration.css";

const SHOWN_MS = 2600;
const CHEER_BUZZ = 120;

/**
 * A banner for a new star or a new best. It follows the score on show and not the reveal, so that a team
 * that hurries on still gets it.
 */
export function Celebration({ show: { scores } }: { show: Show }) {
  const milestone = useMilestone(scores[0] ?? 0);
  if (!milestone) return null;
  const { stars, beatsBest } = milestone;
  return (
    <div key={cheer(milestone)} class="celebration paper" aria-hidden="true">
      {stars && [1, 2, 3].map((star) => <Star key={star} earned={star <= stars} />)}
      {beatsBest && <Icon name="flag" />}
      <b>{cheer(milestone)}</b>
    </div>
  );
}

function useMilestone(score: number): Milestone | null {
  const [milestone, setMilestone] = useState<Milestone | null>(null);
  const highest = useRef(score);
  useEffect(() => {
    const goal = teamGoal.peek();
    const reached = goal && milestoneBetween(highest.current, score, goal);
    highest.current = Math.max(highest.current, score);
    if (!reached) return;
    announce(cheer(reached));
    if (!milestone) playTableSound("fanfare");
    buzz(CHEER_BUZZ);
    // One reveal can bring a star with one point, and a best with the next.
    setMilestone({
      stars: reached.stars ?? milestone?.stars ?? null,
      beatsBest: reached.beatsBest || !!milestone?.beatsBest,
    });
  }, [score]);
  useEffect(() => {
    if (!milestone) return;
    const timer = setTimeout(() => setMilestone(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [milestone]);
  return milestone;
}

function cheer({ stars, beatsBest }: Milestone): string {
  if (beatsBest) return stars ? t("A star and a new best!") : t("A new best!");
  if (stars === 1) return t("Your first star!");
  return stars === 2 ? t("Two stars!") : t("Three stars!");
}
