import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../ui/announce";
import { buzz } from "../ui/device";
import { Icon } from "../ui/Icon";
import { playTableSound, speak } from "../ui/sound";
import { t } from "../ui/text";
import { Star } from "./GoalMeter";
import { teamGoal } from "./goal";
import { type Milestone, milestoneBetween } from "./milestones";
import "./Celebration.css";

const SHOWN_MS = 2600;
const CHEER_BUZZ = 120;

/** A banner for a team's new star or new best. Keep it mounted for the whole game, with the score on show. */
export function Celebration({ score }: { score: number }) {
  const milestone = useMilestone(score);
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

/** The milestone just passed, for a moment. A page that opens later has missed it. */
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
    speak(cheer(reached));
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
