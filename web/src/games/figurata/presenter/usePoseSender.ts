import { useEffect, useRef } from "preact/hooks";
import type { Pose } from "../../../body/pose";
import { sendPose } from "../../../net/room";
import { type AnyFigurata, isOnScreen, isPosing } from "../people";
import { type PoseStream, poseStream } from "./poseStream";

/** Takes the presenter's poses at any time, and passes them on while the guessers may see them. */
export function usePoseSender(game: AnyFigurata): (pose: Pose) => void {
  const onStage = isOnScreen(game) && (isPosing(game) || game.phase === "framing");
  const scene = `${game.step} ${game.ways[game.presenter]}`;
  const latest = useRef<{ scene: string; pose: Pose } | null>(null);
  const stream = useRef<PoseStream | null>(null);

  useEffect(() => {
    if (!onStage) return;
    const opened = poseStream(sendPose);
    stream.current = opened;
    // A puppet may have been posed during the look.
    if (latest.current?.scene === scene) opened.push(latest.current.pose);
    return () => {
      opened.stop();
      stream.current = null;
    };
  }, [onStage, scene]);

  return (pose) => {
    latest.current = { scene, pose };
    stream.current?.push(pose);
  };
}
