/**
 * Packs the weights of `@mediapipe/pose` as the `.task` file that `@mediapipe/tasks-vision` loads.
 * That is a zip of two TensorFlow Lite models, each of which must say how its pixels are normalised.
 * These weights are older than that rule, so it is added here.
 */

import { zipSync } from "fflate";
import { Builder, ByteBuffer, type Offset } from "flatbuffers";

/** Field numbers, from TensorFlow Lite's `schema.fbs` and `metadata_schema.fbs`. */
const MODEL = { version: 0, buffers: 4, metadata: 6 };
const MODEL_FIELDS_KEPT = {
  operatorCodes: 1,
  subgraphs: 2,
  description: 3,
  metadataBuffer: 5,
  signatures: 7,
};
const BUFFER = { data: 0 };
const METADATA_ENTRY = { name: 0, buffer: 1 };
const MODEL_METADATA = { subgraphs: 3 };
const SUBGRAPH_METADATA = { inputs: 2 };
const TENSOR_METADATA = { processUnits: 4 };
const PROCESS_UNIT = { kind: 0, options: 1 };
const NORMALISATION = { kind: 1, mean: 0, deviation: 1 };

const MOST_FIELDS = 8;
/** The weights are read in place, so they must stay as aligned as they were. */
const ALIGNMENT = 16;

export function packPoseModel(detector: Uint8Array, landmarks: Uint8Array): Uint8Array {
  return zipSync(
    {
      "pose_detector.tflite": withMetadata(detector, normalisation(127.5, 127.5)),
      "pose_landmarks_detector.tflite": withMetadata(landmarks, normalisation(0, 255)),
    },
    // The tracker reads only uncompressed entries, and a fixed date makes the build repeatable.
    { level: 0, mtime: new Date(2000, 0, 1) },
  );
}

/** The metadata of a model whose one input is `(pixel - mean) / deviation`. */
function normalisation(mean: number, deviation: number): Uint8Array {
  const builder = new Builder();
  const options = table(builder, {
    [NORMALISATION.mean]: oneFloat(builder, mean),
    [NORMALISATION.deviation]: oneFloat(builder, deviation),
  });
  const unit = table(builder, { [PROCESS_UNIT.options]: options }, () =>
    builder.addFieldInt8(PROCESS_UNIT.kind, NORMALISATION.kind, 0),
  );
  const input = table(builder, { [TENSOR_METADATA.processUnits]: list(builder, [unit]) });
  const subgraph = table(builder, { [SUBGRAPH_METADATA.inputs]: list(builder, [input]) });
  builder.finish(table(builder, { [MODEL_METADATA.subgraphs]: list(builder, [subgraph]) }), "M001");
  return builder.asUint8Array();
}

/** A FlatBuffer cannot grow in place. So the new file holds the old one whole, and a new root points into it. */
function withMetadata(model: Uint8Array, metadata: Uint8Array): Uint8Array {
  const builder = new Builder(model.length + 65536);
  const old = embed(builder, model);

  const buffer = table(builder, { [BUFFER.data]: builder.createByteVector(metadata) });
  const buffers = [...old.items(MODEL.buffers), buffer];
  const entry = table(builder, { [METADATA_ENTRY.name]: builder.createString("TFLITE_METADATA") }, () =>
    builder.addFieldInt32(METADATA_ENTRY.buffer, buffers.length - 1, 0),
  );
  const fields = {
    ...Object.fromEntries(Object.values(MODEL_FIELDS_KEPT).map((field) => [field, old.child(field)])),
    [MODEL.buffers]: list(builder, buffers),
    [MODEL.metadata]: list(builder, [...old.items(MODEL.metadata), entry]),
  };
  const root = table(builder, fields, () =>
    builder.addFieldInt32(MODEL.version, old.number(MODEL.version), 0),
  );
  builder.finish(root, "TFL3");
  return builder.asUint8Array();
}

/** Copies a file into the builder, and reads the fields of its root as the builder's offsets. */
function embed(builder: Builder, file: Uint8Array) {
  builder.prep(ALIGNMENT, file.length);
  // A builder counts from the end, and a vector starts with four bytes of length.
  const start = builder.createByteVector(file) - 4;
  const bytes = new ByteBuffer(file);
  const root = bytes.__indirect(0);
  const slot = (field: number) => bytes.__offset(root, 4 + 2 * field);
  return {
    number: (field: number): number => bytes.readInt32(root + slot(field)),
    /** Zero, which the builder leaves out, for a field that the file does not have. */
    child: (field: number): Offset => slot(field) && start - bytes.__indirect(root + slot(field)),
    items(field: number): Offset[] {
      if (!slot(field)) return [];
      const first = bytes.__vector(root + slot(field));
      const length = bytes.__vector_len(root + slot(field));
      return Array.from({ length }, (_, index) => start - bytes.__indirect(first + 4 * index));
    },
  };
}

function table(builder: Builder, children: Record<number, Offset>, addNumbers?: () => void): Offset {
  builder.startObject(MOST_FIELDS);
  for (const [field, child] of Object.entries(children)) builder.addFieldOffset(Number(field), child, 0);
  addNumbers?.();
  return builder.endObject();
}

function list(builder: Builder, items: Offset[]): Offset {
  builder.startVector(4, items.length, 4);
  for (const item of items.toReversed()) builder.addOffset(item);
  return builder.endVector();
}

function oneFloat(builder: Builder, value: number): Offset {
  builder.startVector(4, 1, 4);
  builder.addFloat32(value);
  return builder.endVector();
}
