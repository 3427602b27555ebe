/** Answers each message once: first the tracker's files, then one picture at a time. */

import { createLandmarker, type FindLandmarks, type TrackerFiles } from "./landmarker";
import type { Landmark } from "./sighting";

export type WorkerAnswer = { landmarks: Landmark[] } | { error: string };

let find: FindLandmarks | undefined;

async function answer(question: TrackerFiles | ImageBitmap): Promise<WorkerAnswer> {
  try {
    if (question instanceof ImageBitmap) return { landmarks: find?.(question) ?? [] };
    find = await createLandmarker(question, new OffscreenCanvas(1, 1));
    return { landmarks: [] };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener("message", async ({ data }) => postMessage(await answer(data)));
