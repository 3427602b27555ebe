/** A Vite plugin that puts the body tracker's engine and model, and their licence, into the client. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { packPoseModel } from "./poseModel.ts";

/** `src/body/camera/files.d.ts` says what this module holds. */
const MODULE = "virtual:tracker-files";
const PACKAGES = new URL("../node_modules/", import.meta.url);
const CACHE = new URL(".cache/tracker/", PACKAGES);

const read = (path: string): Buffer => readFileSync(new URL(path, PACKAGES));
const versionOf = (name: string): string => JSON.parse(read(`${name}/package.json`).toString()).version;

const FILES = {
  engine: () => read("@mediapipe/tasks-vision/wasm/vision_wasm_module_internal.wasm"),
  model: () =>
    packPoseModel(
      read("@mediapipe/pose/pose_solution_packed_assets.data"),
      read("@mediapipe/pose/pose_landmark_lite.tflite"),
    ),
};

export function tracker(): Plugin {
  return {
    name: "tracker",
    apply: "build",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const exports = Object.entries(FILES).map(([name, make]) => {
        const source = gzipped(make());
        // Not `.gz`, which some proxies would unpack on the way.
        const file = this.emitFile({ type: "asset", name: `tracker-${name}.bin`, source });
        return `export const ${name} = { url: import.meta.ROLLUP_FILE_URL_${file}, bytes: ${source.length} };`;
      });
      return exports.join("\n");
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licenses/mediapipe.txt", source: licence() });
    },
  };
}

/** Compressing takes longer than all the rest of the build, so the result is kept by its content. */
function gzipped(content: Uint8Array): Buffer {
  const kept = new URL(createHash("sha256").update(content).digest("hex"), CACHE);
  if (!existsSync(kept)) {
    const unfinished = new URL(String(process.pid), CACHE);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(unfinished, gzipSync(content));
    renameSync(unfinished, kept);
  }
  return readFileSync(kept);
}

/** MediaPipe's packages name their licence but lack its text. FlatBuffers has the same one, unaltered. */
function licence(): string {
  const [engine, weights] = ["@mediapipe/tasks-vision", "@mediapipe/pose"].map(
    (name) => `${name} ${versionOf(name)}`,
  );
  return `The body tracker is MediaPipe, by Google, under the Apache License 2.0 that follows.

- Its scripts and assets/tracker-engine-*.bin come from ${engine}.
- assets/tracker-model-*.bin holds two models from ${weights}. Shapeparty has changed them:
  it added metadata that says how their input is normalised, and packed them into one file.

${read("flatbuffers/LICENSE")}`;
}
