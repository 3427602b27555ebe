import { useEffect, useRef } from "preact/hooks";
import { PaperBody } from "../Character";
import { JOINTS } from "../pose";
import { bodySize } from "../proportions";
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
      {tracking && <Overlay tracking={tracking} colour={colour} />}
    </div>
  );
}

/** Drawn in the units that make this body the puppet's size, however near or far it is. */
function Overlay({ tracking: { skeleton, aspect }, colour }: { tracking: Tracking; colour: string }) {
  const size = bodySize(skeleton);
  if (!size) return null;
  const joints = JOINTS.map((joint): [number, number] | null => {
    const point = skeleton[joint];
    return point ? [point[0] / size, point[1] / size] : null;
  });
  return (
    <svg viewBox={`0 0 ${aspect / size} ${1 / size}`} aria-hidden="true">
      <PaperBody pose={{ joints, faded: [] }} colour={colour} />
    </svg>
  );
}
