import { useEffect, useRef } from "preact/hooks";
import type { Pose } from "../../../body/pose";
import { livePose, sendPose } from "../../../net/room";
import { type AnyFigurata, isPosing } from "../people";
import { type PoseStream, poseStream } from "./poseStream";

/**
 * Passes the presenter's pose on while the guessers may see it. A tab in which nobody poses does not `lead`:
 * it says its pose once, and keeps quiet as soon as it hears of one from another tab.
 */
export function usePoseSender(game: AnyFigurata, pose: Pose, leads: boolean): void {
  const onStage = isPosing(game) || game.phase === "framing";
  const latest = useRef({ pose, leads });
  latest.current = { pose, leads };
  const stream = useRef<PoseStream | null>(null);
  const speaks = () => latest.current.leads || livePose.peek() === null;

  useEffect(() => {
    if (speaks()) stream.current?.push(pose);
  }, [pose, leads]);

  useEffect(() => {
    if (!onStage) return;
    const opened = poseStream(sendPose, speaks);
    stream.current = opened;
    opened.push(latest.current.pose);
    return () => {
      opened.stop();
      stream.current = null;
    };
  }, [onStage, game.step]);
}
