// Paces a presenter's frames to what the server relays.
import type { Pose } from "../../../net/protocol";

const GAP_MS = 50;
const REPEAT_MS = 1000;

export interface PoseStream {
  push(pose: Pose): void;
  stop(): void;
}

/**
 * Sends at most 20 frames a second, and never loses the last. After each still second it sends the pose
 * `toRepeat`, if there is one, for whoever missed it.
 */
export function poseStream(send: (pose: Pose) => void, toRepeat: () => Pose | null): PoseStream {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let resting = false;
  let unsent: Pose | null = null;

  function emit(pose: Pose): void {
    clearTimeout(timer);
    send(pose);
    unsent = null;
    resting = true;
    timer = setTimeout(() => {
      resting = false;
      if (unsent) emit(unsent);
      else timer = setTimeout(repeat, REPEAT_MS - GAP_MS);
    }, GAP_MS);
  }

  function repeat(): void {
    const pose = toRepeat();
    if (pose) emit(pose);
    else timer = setTimeout(repeat, REPEAT_MS);
  }

  return {
    push(pose) {
      if (resting) unsent = pose;
      else emit(pose);
    },
    stop: () => clearTimeout(timer),
  };
}
