/** A Vite plugin that puts the body tracker's engine and model, and their licence, into the client. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { generatedFiles } from "./generatedFiles.ts";
import { manifest, notice, standardText } from "./licences.ts";
import { packPoseModel } from "./poseModel/pack.ts";

/** `src/body/camera/files.d.ts` says what this module holds. */
const MODULE = "virtual:tracker-files";
const PACKAGES = new URL("../node_modules/", import.meta.url);
const CACHE = new URL(".cache/tracker/", PACKAGES);

const read = (path: string): Buffer => readFileSync(new URL(path, PACKAGES));

const FILES = {
  engine: () => read("@mediapipe/tasks-vision/wasm/vision_wasm_module_internal.wasm"),
  model: () =>
    packPoseModel(
      read("@mediapipe/pose/pose_solution_packed_assets.data"),
      read("@mediapipe/pose/pose_landmark_lite.tflite"),
    ),
};

export function tracker(): Plugin {
  const files = generatedFiles();
  return {
    name: "tracker",
    configureServer: files.configureServer,
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const exports = Object.entries(FILES).map(([name, make]) => {
        const source = gzipped(make());
        // Not `.gz`, which some proxies would unpack on the way.
        const url = files.add(this, `tracker-${name}.bin`, source);
        return `export const ${name} = { url: ${url}, bytes: ${source.length} };`;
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

/**
 * Libraries under other licences than MediaPipe's, which the engine's own strings show to be compiled into it.
 * Its package has no notices, so the copyright lines are from each library's source.
 */
const LINKED = [
  { name: "Eigen", spdx: "MPL-2.0", source: "https://eigen.tuxfamily.org" },
  {
    name: "Emscripten",
    spdx: "MIT",
    source: "https://github.com/emscripten-core/emscripten",
    copyright: "Copyright (c) 2010-2014 Emscripten authors",
  },
  {
    name: "Protocol Buffers",
    spdx: "BSD-3-Clause",
    source: "https://github.com/protocolbuffers/protobuf",
    copyright: "Copyright 2008 Google Inc. All rights reserved.",
  },
  {
    name: "XNNPACK",
    spdx: "BSD-3-Clause",
    source: "https://github.com/google/XNNPACK",
    copyright:
      "Copyright (c) Facebook, Inc. and its affiliates. All rights reserved.\nCopyright 2019 Google LLC",
  },
];

function licence(): string {
  const packages = {
    "@mediapipe/tasks-vision": "Covers the tracker's scripts and `assets/tracker-engine-*.bin`.",
    "@mediapipe/pose": `Covers the two models in \`assets/tracker-model-*.bin\`. Shapeparty has changed them:
it added metadata that says how their input is normalised, and packed them into one file.`,
  };
  return [
    "The body tracker is MediaPipe, by Google.\n\n",
    ...Object.entries(packages).map(([name, covers]) => {
      const { version, license } = manifest(name);
      return notice(`${name} - ${version}`, license, covers, standardText(license));
    }),
    ...LINKED.map(({ name, spdx, source, copyright }) =>
      notice(name, spdx, `Part of the engine. Its source is at ${source}`, standardText(spdx, copyright)),
    ),
  ].join("");
}
