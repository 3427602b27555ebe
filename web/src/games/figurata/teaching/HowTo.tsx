import { useEffect, useState } from "preact/hooks";
import { Character } from "../../../body/Character";
import { LiveCharacter } from "../../../body/LiveCharacter";
import { IconButton } from "../../../ui/Button";
import { badgeColour } from "../../../ui/badges";
import { classes } from "../../../ui/classes";
import { isTableScreen, reducedMotion } from "../../../ui/device";
import { t } from "../../../ui/text";
import { isTeamGame } from "../people";
import { BEATS, classicScenes, PRESENTER, teamScenes } from "./scenes";
import "./HowTo.css";

const BEAT_MS = 800;

/** Five scenes of four seconds, over and over until the shell moves on. */
export function HowTo() {
  const [tick, setTick] = useState(0);
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held) return;
    const timer = setInterval(() => setTick((before) => before + 1), BEAT_MS);
    return () => clearInterval(timer);
  }, [held]);

  const scenes = (isTeamGame() ? teamScenes : classicScenes)(tick % BEATS);
  const current = Math.floor(tick / BEATS) % scenes.length;
  const scene = scenes[current];
  if (!scene) return null;
  const Body = reducedMotion.value ? Character : LiveCharacter;
  return (
    <div class="how">
      <div class="how-show" aria-hidden="true">
        <div class="how-pose">
          <div class="spotlight">
            <Body pose={scene.pose} colour={badgeColour(PRESENTER)} />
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
      {!isTableScreen.value && (
        <IconButton
          class="how-hold"
          kind="quiet"
          icon={held ? "play" : "pause"}
          label={held ? t("Play the animation") : t("Pause the animation")}
          onClick={() => setHeld(!held)}
        />
      )}
    </div>
  );
}
