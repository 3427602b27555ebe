import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { Builder, ByteBuffer } from "flatbuffers";
import { expect, test } from "vitest";
import { FlatTable, writeTable } from "./flatbuffer.ts";
import { packPoseModel } from "./pack.ts";
import * as schema from "./schema.ts";

const read = (name: string) =>
  readFileSync(new URL(`../../node_modules/@mediapipe/pose/${name}`, import.meta.url));
const detector = read("pose_solution_packed_assets.data");
const landmarks = read("pose_landmark_lite.tflite");
const task = packPoseModel(detector, landmarks);
const packed = unzipSync(task);

test("the file is the one that was tried on a photo", () => {
  const advice =
    "Run tests/browser/test_camera.py with SHAPEPARTY_TEST_PHOTO set, and then note the new hash.";
  expect(createHash("sha256").update(task).digest("hex"), advice).toBe(
    "6c57c816305577df84b30318d846be10af9622d0f8837207efb4a4adf536dfd7",
  );
});

test.each([
  ["pose_detector.tflite", detector],
  ["pose_landmarks_detector.tflite", landmarks],
])(
  "%s holds its model unchanged and aligned, and names a new last buffer as its metadata",
  (name, original) => {
    expect(Buffer.from(packed[name]).indexOf(original) % schema.BUFFER_ALIGNMENT).toBe(0);
    const [before, after] = [original, packed[name]].map((file) =>
      FlatTable.root(new ByteBuffer(file), schema.Model),
    );
    const entry = after.tables("metadata", schema.Metadata).at(-1);
    const oldBuffers = before.tables("buffers", schema.Buffer).length;
    expect([entry.string("name"), entry.uint("buffer")]).toEqual([schema.METADATA_NAME, oldBuffers]);
    expect(after.tables("buffers", schema.Buffer)).toHaveLength(oldBuffers + 1);
  },
);

function modelOfALaterSchema(): Uint8Array {
  const builder = new Builder();
  const root = writeTable(builder, [...schema.Model, "new_field"], { new_field: { uint: 1 } });
  builder.finish(root, schema.MODEL_FILE_IDENTIFIER);
  return builder.asUint8Array();
}

test.each([
  ["an empty file", new Uint8Array(), "it is not a TensorFlow Lite model"],
  ["a file of another kind", read("pose.js"), "it is not a TensorFlow Lite model"],
  [
    "a model of a later schema",
    modelOfALaterSchema(),
    "its table Model has fields that schema.ts does not list",
  ],
  ["a model with metadata", packed["pose_detector.tflite"], "it has TFLITE_METADATA already"],
  ["another model", landmarks, "its inputs have the shapes [[1,256,256,3]] and not [[1,224,224,3]]"],
])("%s is refused with the cause", (_, file, cause) => {
  expect(() => packPoseModel(file, landmarks)).toThrow(
    `Cannot make pose_detector.tflite from @mediapipe/pose: ${cause}`,
  );
});
