/** The page's one camera. It runs while some component holds it, and reports what it sees as a signal. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { clamp } from "../../geometry/vector";
import { type Pose, poseOf, type Skeleton } from "../pose";
import { type Framing, reframe, UNFRAMED } from "./framing";
import { type Failure, Lens } from "./lens";
import { follow, onStage, type Shot } from "./placement";
import { sight } from "./sighting";
import { loadTracker, type Tracker } from "./tracker";

export interface Tracking {
  status: "tracking";
  stream: MediaStream;
  /** The picture's width over its height. */
  aspect: number;
  /** Where the body is in the mirrored picture, in picture heights. */
  skeleton: Skeleton;
  framing: Framing;
  /** Null while nobody is seen. */
  pose: Pose | null;
}

export type CameraState =
  | { status: "opening" }
  | { status: "loading"; stream: MediaStream }
  | Tracking
  | { status: "failed"; failure: Failure };

export const camera = signal<CameraState>({ status: "opening" });

const FRAME_MS = 50;
/** The camera outlasts a change of screen, in which one component lets go and the next takes hold. */
const HANDOVER_MS = 500;

let holders = 0;
let session: AbortController | null = null;
let release: ReturnType<typeof setTimeout> | undefined;

/** Keeps the camera on while the component is mounted and wants it. */
export function useCamera(wanted = true): void {
  useEffect(() => {
    if (!wanted) return;
    holders += 1;
    clearTimeout(release);
    if (!session) restartCamera();
    return () => {
      holders -= 1;
      if (holders === 0) release = setTimeout(stop, HANDOVER_MS);
    };
  }, [wanted]);
}

export function restartCamera(): void {
  stop();
  session = new AbortController();
  void run(session.signal);
}

function stop(): void {
  session?.abort();
  session = null;
  camera.value = { status: "opening" };
}

async function run(stopped: AbortSignal): Promise<void> {
  const report = (state: CameraState) => {
    if (!stopped.aborted) camera.value = state;
  };
  const lens = await Lens.open();
  if (typeof lens === "string") return report({ status: "failed", failure: lens });
  stopped.addEventListener("abort", () => lens.close());
  try {
    if (stopped.aborted) return;
    report({ status: "loading", stream: lens.stream });
    for await (const tracking of watch(lens, await loadTracker())) report(tracking);
    report({ status: "failed", failure: lens.failure() ?? "no_camera" });
  } catch (error) {
    console.warn("The body tracker failed.", error);
    report({ status: "failed", failure: "tracker" });
  } finally {
    lens.close();
  }
}

/** Tracks one picture after another, until the lens is closed or fails. */
async function* watch(lens: Lens, track: Tracker): AsyncGenerator<Tracking> {
  let skeleton: Skeleton = {};
  let framing = UNFRAMED;
  let shot: Shot | null = null;
  let lastMs = performance.now() - FRAME_MS;

  while (!lens.failure()) {
    const nowMs = performance.now();
    // A locked phone must not count as standing still, and a blurred clock may show no time passing.
    const seconds = clamp((nowMs - lastMs) / 1000, 0.01, 0.5);
    lastMs = nowMs;
    const picture = await lens.picture();
    if (picture) {
      const aspect = picture.width / picture.height;
      skeleton = sight(await track(picture), aspect, skeleton, seconds);
      framing = reframe(framing, { skeleton, aspect, brightness: lens.brightness() }, seconds);
      shot = follow(shot, skeleton, seconds);
      const pose = shot && Object.keys(skeleton).length > 0 ? poseOf(onStage(skeleton, shot)) : null;
      yield { status: "tracking", stream: lens.stream, aspect, skeleton, framing, pose };
    }
    await new Promise((resolve) => setTimeout(resolve, nowMs + FRAME_MS - performance.now()));
  }
}
