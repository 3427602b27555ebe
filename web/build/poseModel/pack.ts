/**
 * Makes the model file of the body tracker.
 *
 * In: two TensorFlow Lite models from the package `@mediapipe/pose`. One finds a person in a picture, and the
 * other finds that person's joints.
 * Out: the `.task` file that `PoseLandmarker` in `@mediapipe/tasks-vision` loads: a zip of both models.
 *
 * Why: `@mediapipe/tasks-vision` has no models, and the build takes other people's work only from packages.
 * `@mediapipe/pose` has the models, but without the metadata that says how to scale their input, and
 * `PoseLandmarker` refuses such a model. The weights are not changed. If a package comes to hold
 * `pose_landmarker_lite.task`, use that and delete this folder.
 *
 * Only a photo shows that the result tracks anybody. After a change, run `tests/browser/test_camera.py` with
 * `SHAPEPARTY_TEST_PHOTO` set. Paths that start with `mediapipe/` are in github.com/google-ai-edge/mediapipe.
 */

import { zipSync } from "fflate";
import { inputMetadata } from "./metadata.ts";
import { readModel, withMetadata } from "./tflite.ts";

interface Expected {
  /** What `mediapipe/tasks/cc/vision/pose_landmarker/pose_landmarker_graph.cc` looks for in the zip. */
  fileName: string;
  /** Pictures, height, width and colours. */
  inputShape: readonly number[];
  /** The values that the model expects for black and for white. */
  inputRange: readonly [black: number, white: number];
}

/** The input is that of `ImageToTensorCalculator` in `mediapipe/modules/pose_detection/pose_detection_cpu.pbtxt`. */
const DETECTOR: Expected = {
  fileName: "pose_detector.tflite",
  inputShape: [1, 224, 224, 3],
  inputRange: [-1, 1],
};

/** Likewise from `mediapipe/modules/pose_landmark/pose_landmark_by_roi_cpu.pbtxt`. */
const LANDMARKS: Expected = {
  fileName: "pose_landmarks_detector.tflite",
  inputShape: [1, 256, 256, 3],
  inputRange: [0, 1],
};

/** The tracker reads only uncompressed entries. */
const NO_COMPRESSION = 0;
/** Any fixed date makes the build repeatable. */
const ENTRY_DATE = new Date(2000, 0, 1);

export function packPoseModel(detector: Uint8Array, landmarks: Uint8Array): Uint8Array {
  return zipSync(
    {
      [DETECTOR.fileName]: prepare(detector, DETECTOR),
      [LANDMARKS.fileName]: prepare(landmarks, LANDMARKS),
    },
    { level: NO_COMPRESSION, mtime: ENTRY_DATE },
  );
}

function prepare(file: Uint8Array, { fileName, inputShape, inputRange }: Expected): Uint8Array {
  try {
    const model = readModel(file, inputShape);
    return withMetadata(model, inputMetadata(...inputRange));
  } catch (cause) {
    const problem = `Cannot make ${fileName} from @mediapipe/pose: ${(cause as Error).message}`;
    throw new Error(`${problem} If that package has changed, see web/build/poseModel/pack.ts.`, { cause });
  }
}
