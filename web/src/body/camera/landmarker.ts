/** All that touches MediaPipe. It runs in the worker, or on the page where a worker cannot. */

import { PoseLandmarker } from "@mediapipe/tasks-vision";
import loaderUrl from "@mediapipe/tasks-vision/vision_wasm_module_internal.js?url";
import type { Landmark } from "./sighting";

export interface TrackerFiles {
  engine: ArrayBuffer;
  model: ArrayBuffer;
}

/** Finds one body's landmarks, or none, and closes the picture. */
export type FindLandmarks = (picture: ImageBitmap) => Landmark[];

export async function createLandmarker(
  files: TrackerFiles,
  canvas: HTMLCanvasElement | OffscreenCanvas,
): Promise<FindLandmarks> {
  // MediaPipe starts its engine and logs through globals. Filling them in lets the engine come from
  // our own download, which has a progress bar, and keeps its chatter out of the console.
  const { default: startEngine } = await import(/* @vite-ignore */ loaderUrl);
  const ours = { wasmBinary: files.engine, print() {}, printErr() {} };
  const ModuleFactory = (settings: object) => startEngine({ ...settings, ...ours });
  Object.assign(globalThis, { ModuleFactory, custom_dbg() {} });

  const landmarker = await PoseLandmarker.createFromOptions(
    { wasmLoaderPath: "", wasmBinaryPath: "" },
    {
      baseOptions: { modelAssetBuffer: new Uint8Array(files.model), delegate: "CPU" },
      runningMode: "VIDEO",
      canvas,
    },
  );

  let lastMs = 0;
  const find: FindLandmarks = (picture) => {
    // Timestamps must rise, and some browsers blur their clock.
    lastMs = Math.max(performance.now(), lastMs + 1);
    try {
      return landmarker.detectForVideo(picture, lastMs).landmarks[0] ?? [];
    } finally {
      picture.close();
    }
  };
  // A missing WebGL shows only with the first picture. Now is the time to find out.
  find(await createImageBitmap(new ImageData(64, 64)));
  return find;
}
