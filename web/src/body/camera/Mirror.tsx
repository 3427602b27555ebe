import { useEffect, useRef } from "preact/hooks";
import { PaperBody } from "../Character";
import { JOINTS, type Pose, STAGE_SIDE } from "../pose";
import type { Tracking } from "./controller";

interface MirrorProps {
  stream: MediaStream;
  tracking: Tracking | null;
  colour: string;
}

/** The camera's whole picture, for the presenter alone, with their character laid over them. */
export function Mirror({ stream, tracking, colour }: MirrorProps) {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);

  return (
    <div class="camera-mirror" aria-hidden="true">
      <video ref={video} autoplay muted playsinline />
      {tracking && (
        <svg viewBox={`0 0 ${STAGE_SIDE * tracking.aspect} ${STAGE_SIDE}`} aria-hidden="true">
          <PaperBody pose={inPicture(tracking)} colour={colour} />
        </svg>
      )}
    </div>
  );
}

function inPicture({ skeleton }: Tracking): Pose {
  const joints = JOINTS.map((joint): [number, number] | null => {
    const point = skeleton[joint];
    return point ? [point[0] * STAGE_SIDE, point[1] * STAGE_SIDE] : null;
  });
  return { joints, faded: [] };
}
