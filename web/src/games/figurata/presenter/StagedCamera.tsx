// The presenter's camera, and what it tells the guessers.
import { useRef } from "preact/hooks";
import { Camera } from "../../../body/Camera";
import { camera } from "../../../body/camera/controller";
import { NOBODY_SEEN, type Pose } from "../../../body/pose";
import { play, view } from "../../../net/room";
import { useBeat } from "../hooks";
import { type AnyFigurata, colourOf } from "../people";
import { usePoseSender } from "./usePoseSender";

/** The tracker loses a body for a picture or two now and then, which is no reason to say so. */
const GRACE_SECONDS = 0.5;

export function StagedCamera({ game }: { game: AnyFigurata }) {
  const state = camera.value;
  const seen = state.status === "tracking" ? state.pose : null;
  const lastSeen = useRef<Pose | null>(null);
  lastSeen.current = seen ?? lastSeen.current;
  const lostAt = seen ? null : lastSeen.current;
  const graceIsOver = useBeat([GRACE_SECONDS], lostAt) > 0;
  const isGone = !seen && graceIsOver;
  usePoseSender(game, (!isGone && lastSeen.current) || NOBODY_SEEN, lastSeen.current !== null);

  return (
    <Camera
      colour={colourOf(game.presenter)}
      // A paused game would refuse the “ready” that ends the framing.
      framing={game.phase === "framing" && !view.value?.match?.paused}
      onFramed={() => play({ type: "ready" })}
    />
  );
}
