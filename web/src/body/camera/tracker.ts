/** Fetches and starts the body tracker: once for the page, and only when somebody chooses the camera. */

import { engine, model } from "virtual:tracker-files";
import { signal } from "@preact/signals";
import type { TrackerFiles } from "./landmarker";
import type { Landmark } from "./sighting";
import type { WorkerAnswer } from "./worker";

export type Tracker = (picture: ImageBitmap) => Promise<Landmark[]>;

/** The share of the tracker that has arrived. */
export const downloaded = signal(0);

/** Where the tracker runs on the page, this much of each frame is left for drawing and for touches. */
const BREATH_MS = 10;

let loading: Promise<Tracker> | null = null;

/** A tracker that fails, in loading or later, is forgotten: the next call starts a new one. */
export function loadTracker(): Promise<Tracker> {
  const forget = (error: unknown): never => {
    loading = null;
    throw error;
  };
  loading ??= download()
    .then((files) => inWorker(files).catch(() => onPage(files)))
    .then(
      (track): Tracker =>
        (picture) =>
          track(picture).catch(forget),
      forget,
    );
  return loading;
}

async function download(): Promise<TrackerFiles> {
  downloaded.value = 0;
  const files = await Promise.all([unpacked(engine.url), unpacked(model.url)]);
  return { engine: files[0], model: files[1] };
}

async function unpacked(url: string): Promise<ArrayBuffer> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} answered ${status}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, onwards) {
      downloaded.value += chunk.length / (engine.bytes + model.bytes);
      onwards.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function inWorker(files: TrackerFiles): Promise<Tracker> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const waiting: ((answer: WorkerAnswer) => void)[] = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  worker.onerror = ({ message }) => waiting.shift()?.({ error: message });

  async function ask(question: TrackerFiles | ImageBitmap, transfer: Transferable[]): Promise<Landmark[]> {
    worker.postMessage(question, transfer);
    const answer = await new Promise<WorkerAnswer>((resolve) => waiting.push(resolve));
    if ("landmarks" in answer) return answer.landmarks;
    worker.terminate();
    throw new Error(answer.error);
  }

  // The files are copied, not handed over: the page needs them if the worker fails.
  await ask(files, []);
  return (picture) => ask(picture, [picture]);
}

/** Safari before 17 has no WebGL in a worker. */
async function onPage(files: TrackerFiles): Promise<Tracker> {
  const { createLandmarker } = await import("./landmarker");
  const find = await createLandmarker(files, document.createElement("canvas"));
  return async (picture) => {
    await new Promise((resolve) => setTimeout(resolve, BREATH_MS));
    return find(picture);
  };
}
