import { useEffect, useState } from "preact/hooks";
import { LiveCharacter } from "../../../body/LiveCharacter";
import { badgeColour } from "../../../ui/badges";
import { classes } from "../../../ui/classes";
import { isTeamGame } from "../people";
import { BEATS, classicScenes, PRESENTER, teamScenes } from "./scenes";
import "./HowTo.css";

const BEAT_MS = 800;

/** Five scenes of four seconds, over and over until the shell moves on. */
export function HowTo() {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((before) => before + 1), BEAT_MS);
    return () => clearInterval(timer);
  }, []);

  const scenes = (isTeamGame() ? teamScenes : classicScenes)(tick % BEATS);
  const current = Math.floor(tick / BEATS) % scenes.length;
  const scene = scenes[current];
  if (!scene) return null;
  return (
    <div class="how">
      <div class="how-show" aria-hidden="true">
        <div class="how-pose">
          <div class="spotlight">
            <LiveCharacter pose={scene.pose} colour={badgeColour(PRESENTER)} />
          </div>
        </div>
        <div class="how-props">{scene.props}</div>
      </div>
      <div class="how-caption" aria-live="polite">
        <p key={current}>{scene.caption}</p>
      </div>
      <div class="how-dots" aria-hidden="true">
        {scenes.map(({ caption }, index) => (
          <span key={caption} class={classes(index === current && "how-dot-current")} />
        ))}
      </div>
    </div>
  );
}
