/** The least metadata with which MediaPipe takes a model whose one input is a picture. */

import { Builder } from "flatbuffers";
import { writeFloats, writeOffsets, writeTable } from "./flatbuffer.ts";
import * as schema from "./schema.ts";

const WHITE_PIXEL = 255;

/** A `ModelMetadata` file that has pixels scaled to the range from `black` to `white`. */
export function inputMetadata(black: number, white: number): Uint8Array {
  // MediaPipe feeds the model `(pixel - mean) / std`.
  const std = WHITE_PIXEL / (white - black);
  const mean = (0 - black) * std; // `-black` could be -0, which is stored as other bytes.

  const builder = new Builder();
  const options = writeTable(builder, schema.NormalizationOptions, {
    mean: writeFloats(builder, [mean]),
    std: writeFloats(builder, [std]),
  });
  const unit = writeTable(builder, schema.ProcessUnit, {
    options,
    options_type: { ubyte: schema.ProcessUnitOptions.NormalizationOptions },
  });
  const input = writeTable(builder, schema.TensorMetadata, { process_units: writeOffsets(builder, [unit]) });
  const subgraph = writeTable(builder, schema.SubGraphMetadata, {
    input_tensor_metadata: writeOffsets(builder, [input]),
  });
  const root = writeTable(builder, schema.ModelMetadata, {
    subgraph_metadata: writeOffsets(builder, [subgraph]),
  });
  builder.finish(root, schema.METADATA_FILE_IDENTIFIER);
  return builder.asUint8Array();
}
