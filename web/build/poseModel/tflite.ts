/** Checks a TensorFlow Lite model, and adds metadata to it. */

import { Builder, ByteBuffer, type Offset, SIZEOF_INT } from "flatbuffers";
import { FlatTable, writeOffsets, writeTable } from "./flatbuffer.ts";
import * as schema from "./schema.ts";

type Model = FlatTable<(typeof schema.Model)[number]>;

/** Throws, with the cause, unless the file is a model that has this one input and no metadata yet. */
export function readModel(file: Uint8Array, inputShape: readonly number[]): Model {
  const bytes = new ByteBuffer(file);
  if (file.length < 2 * SIZEOF_INT || bytes.getBufferIdentifier() !== schema.MODEL_FILE_IDENTIFIER) {
    throw new Error(
      `it is not a TensorFlow Lite model: it lacks the identifier ${schema.MODEL_FILE_IDENTIFIER}.`,
    );
  }
  const model = FlatTable.root(bytes, schema.Model);
  if (model.slotCount > schema.Model.length) {
    throw new Error("its table Model has fields that schema.ts does not list, and they would be lost.");
  }
  if (
    model.tables("metadata", schema.Metadata).some((entry) => entry.string("name") === schema.METADATA_NAME)
  ) {
    throw new Error(`it has ${schema.METADATA_NAME} already, and can go into the zip as it is.`);
  }
  const [found, expected] = [inputShapes(model), [inputShape]].map((shapes) => JSON.stringify(shapes));
  if (found !== expected) {
    throw new Error(`its inputs have the shapes ${found} and not ${expected}, so it is another model.`);
  }
  return model;
}

/**
 * A FlatBuffer cannot grow in place, and to write it anew would take the whole schema. So the new file holds
 * the old one unchanged, and has a new `Model` table whose fields point into it.
 */
export function withMetadata(model: Model, metadata: Uint8Array): Uint8Array {
  const builder = new Builder();
  const moved = embed(builder, model.bytes.bytes());

  const buffer = writeTable(builder, schema.Buffer, { data: builder.createByteVector(metadata) });
  const oldBuffers = model.tables("buffers", schema.Buffer).map(({ position }) => moved(position));
  const entry = writeTable(builder, schema.Metadata, {
    name: builder.createString(schema.METADATA_NAME),
    buffer: { uint: oldBuffers.length },
  });
  const oldEntries = model.tables("metadata", schema.Metadata).map(({ position }) => moved(position));

  const oldFields = schema.Model.filter((field) => field !== "version" && model.has(field));
  const root = writeTable(builder, schema.Model, {
    ...Object.fromEntries(oldFields.map((field) => [field, moved(model.target(field))])),
    buffers: writeOffsets(builder, [...oldBuffers, buffer]),
    metadata: writeOffsets(builder, [...oldEntries, entry]),
    version: { uint: model.uint("version") },
  });
  builder.finish(root, schema.MODEL_FILE_IDENTIFIER);
  return builder.asUint8Array();
}

/** The first subgraph is the model itself. */
function inputShapes(model: Model): (number[] | undefined)[] {
  const [main] = model.tables("subgraphs", schema.SubGraph);
  const tensors = main?.tables("tensors", schema.Tensor) ?? [];
  return main?.ints("inputs").map((index) => tensors[index]?.ints("shape")) ?? [];
}

/** Copies a file into the builder. The result turns a position in that file into the builder's offset. */
function embed(builder: Builder, file: Uint8Array): (position: number) => Offset {
  // The weights are read where they lie, so they must stay aligned.
  builder.prep(schema.BUFFER_ALIGNMENT, file.length);
  // A builder counts back from the end, and a vector's bytes follow its length.
  const start = builder.createByteVector(file) - SIZEOF_INT;
  return (position) => start - position;
}
