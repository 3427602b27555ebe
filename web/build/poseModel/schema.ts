/**
 * The tables of two published FlatBuffers schemas that are used here, under the schemas' own names.
 * A field's slot is its place in the declaration, so each list has the schema's order, up to the last field
 * that is needed.
 */

// The model: `tensorflow/compiler/mlir/lite/schema/schema.fbs` in github.com/tensorflow/tensorflow.

export const MODEL_FILE_IDENTIFIER = "TFL3";
/** `force_align` of `Buffer.data`, which holds the weights. */
export const BUFFER_ALIGNMENT = 16;

/** Complete, since this table is copied. All fields but `version` are offsets. */
export const Model = [
  "version",
  "operator_codes",
  "subgraphs",
  "description",
  "buffers",
  "metadata_buffer",
  "metadata",
  "signature_defs",
  "external_buffer_groups",
  "external_buffers",
] as const;
export const SubGraph = ["tensors", "inputs"] as const;
export const Tensor = ["shape"] as const;
export const Buffer = ["data"] as const;
export const Metadata = ["name", "buffer"] as const;

// Its metadata: `mediapipe/tasks/metadata/metadata_schema.fbs` in github.com/google-ai-edge/mediapipe.

export const METADATA_FILE_IDENTIFIER = "M001";
/** The `Metadata.name` under which MediaPipe looks for a `ModelMetadata` in a model. */
export const METADATA_NAME = "TFLITE_METADATA";

export const ModelMetadata = ["name", "description", "version", "subgraph_metadata"] as const;
export const SubGraphMetadata = ["name", "description", "input_tensor_metadata"] as const;
export const TensorMetadata = ["name", "description", "dimension_names", "content", "process_units"] as const;
/** The schema has only `options`. That is a union, which takes a slot for its type before its own. */
export const ProcessUnit = ["options_type", "options"] as const;
/** A union's members count from 1. */
export const ProcessUnitOptions = { NormalizationOptions: 1 } as const;
export const NormalizationOptions = ["mean", "std"] as const;
