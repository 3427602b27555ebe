// The moment when the team earns a star or beats its best. The clock runs on, so it covers no card and no pose.
import { useEffect, useRef, useState } from "preact/hooks";
import { Star } from "../../../sdk/GoalMeter";
import { teamGoal } from "../../../sdk/goal";
import { announce } from "../../../ui/announce";
import { buzz } from "../../../ui/device";
import { Icon } from "../../../ui/Icon";
import { playTableSound, speak } from "../../../ui/sound";
import { type Milestone, milestoneBetween } from "./milestones";
import { cheer } from "./texts";
import "./Cheer.css";

const SHOWN_MS = 2600;
const SPARKS = 10;

export function Cheer({ score }: { score: number }) {
  const milestone = useMilestone(score);
  if (!milestone) return null;
  const words = cheer(milestone);
  return (
    <div key={words} class="figurata-cheer paper" aria-hidden="true">
      {Array.from({ length: SPARKS }, (_, index) => (
        <span key={index} class="figurata-cheer-spark" style={{ "--angle": `${(360 * index) / SPARKS}deg` }}>
          <Star earned />
        </span>
      ))}
      {milestone.stars > 0 ? (
        [1, 2, 3].map((star) => <Star key={star} earned={star <= milestone.stars} />)
      ) : (
        <Icon name="flag" />
      )}
      <b>{words}</b>
    </div>
  );
}

/** The milestone just passed, for a moment. A page that opens later has missed it. */
function useMilestone(score: number): Milestone | null {
  const [shown, setShown] = useState<Milestone | null>(null);
  const before = useRef(score);
  useEffect(() => {
    const passed = teamGoal.value && milestoneBetween(before.current, score, teamGoal.value);
    before.current = score;
    if (passed) setShown(passed);
  }, [score]);

  useEffect(() => {
    if (!shown) return;
    playTableSound("fanfare");
    buzz(200);
    speak(cheer(shown));
    announce(cheer(shown));
    const timer = setTimeout(() => setShown(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}
