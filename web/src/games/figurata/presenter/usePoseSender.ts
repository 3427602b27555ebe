import { useEffect, useRef } from "preact/hooks";
import type { Pose } from "../../../body/pose";
import { livePose, sendPose } from "../../../net/room";
import { type AnyFigurata, isPosing } from "../people";
import { type PoseStream, poseStream } from "./poseStream";

/** The leading tab repeats its pose every second, so after this much silence there is none. */
const TAKE_OVER_SECONDS = 2;

/**
 * Passes the presenter's pose on while the guessers may see it. A tab in which nobody poses does not `lead`:
 * it says its pose once, and keeps quiet for as long as it hears one from another tab.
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
    let heard = livePose.peek();
    let silentSeconds = 0;
    const opened = poseStream(sendPose, () => {
      silentSeconds = livePose.peek() === heard ? silentSeconds + 1 : 0;
      heard = livePose.peek();
      return speaks() || silentSeconds >= TAKE_OVER_SECONDS ? latest.current.pose : null;
    });
    stream.current = opened;
    opened.push(latest.current.pose);
    return () => {
      opened.stop();
      stream.current = null;
    };
  }, [onStage, game.step]);
}
