import { Character } from "../../../body/Character";
import { LiveCharacter } from "../../../body/LiveCharacter";
import { badgeColour } from "../../../ui/badges";
import { reducedMotion } from "../../../ui/device";
import { Pacing, usePace } from "../../../ui/Pacing";
import { BEATS, PRESENTER, type Scene } from "./scenes";
import "./HowTo.css";

const BEAT_MS = 800;

/** Five scenes of four seconds, over and over until the shell moves on. */
export function HowTo({ scenesAt }: { scenesAt: (beat: number) => Scene[] }) {
  const pace = usePace(BEAT_MS);
  const scenes = scenesAt(pace.tick % BEATS);
  const current = Math.floor(pace.tick / BEATS) % scenes.length;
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
      <Pacing pace={pace} scenes={scenes.length} current={current} />
    </div>
  );
}
