import * as faceApi from "@vladmandic/face-api";
import expressionLayout from "@vladmandic/face-api/model/face_expression_model-weights_manifest.json";
import landmarkLayout from "@vladmandic/face-api/model/face_landmark_68_model-weights_manifest.json";
import identityLayout from "@vladmandic/face-api/model/face_recognition_model-weights_manifest.json";
import finderLayout from "@vladmandic/face-api/model/tiny_face_detector_model-weights_manifest.json";
import { serve } from "../worker";
import type { Reading } from "./reading";

/** The part of the bundled TensorFlow.js that face-api's own types leave out. */
const tf = faceApi.tf as typeof faceApi.tf & {
  setWasmPaths(paths: Record<string, string>): void;
  setBackend(name: string): Promise<boolean>;
  env(): { set(flag: string, value: boolean): void };
  io: { decodeWeights(buffer: ArrayBuffer, layout: unknown): faceApi.tf.NamedTensorMap };
};

const NETS = {
  finder: [faceApi.nets.tinyFaceDetector, finderLayout],
  landmarks: [faceApi.nets.faceLandmark68Net, landmarkLayout],
  expressions: [faceApi.nets.faceExpressionNet, expressionLayout],
  identity: [faceApi.nets.faceRecognitionNet, identityLayout],
} as const;

const LONGEST_SIDE = 640;
const FINDER = new faceApi.TinyFaceDetectorOptions({ inputSize: 224, scoreThreshold: 0.4 });
/** Mean brightness, of 255. Under the first nothing is read; under the second it explains a miss. */
const DARK = 20;
const DIM = 45;

const canvas = new OffscreenCanvas(1, 1);

function pixelsOf(picture: ImageBitmap) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const width = (canvas.width = Math.round(picture.width * scale));
  const height = (canvas.height = Math.round(picture.height * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas in a worker");
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  const { data } = context.getImageData(0, 0, width, height);
  const colours = new Float32Array(width * height * 3);
  let sum = 0;
  for (let from = 0, to = 0; from < data.length; from += 1) {
    if (from % 4 < 3) sum += colours[to++] = data[from] ?? 0;
  }
  return { colours, width, height, brightness: sum / colours.length };
}

async function readFace(input: faceApi.tf.Tensor3D, describe: boolean): Promise<Reading> {
  const [found, another] = await faceApi.detectAllFaces(input, FINDER);
  if (!found || another) return { state: found ? "several" : "nobody" };
  const task = new faceApi.DetectSingleFaceLandmarksTask(
    Promise.resolve({ detection: found }),
    input,
    false,
  ).withFaceExpressions();
  const face = await (describe ? task.withFaceDescriptor() : task);
  if (!face) return { state: "nobody" };
  const { x, y, width, height } = found.relativeBox;
  const { happy, sad, angry, fearful, disgusted, surprised } = face.expressions;
  return {
    state: "face",
    box: { x, y, width, height },
    landmarks: face.landmarks.positions.map(({ x, y }) => [x, y]),
    expressions: {
      happiness: happy,
      sadness: sad,
      anger: angry,
      fear: fearful,
      disgust: disgusted,
      surprise: surprised,
    },
    descriptor: "descriptor" in face ? [...face.descriptor] : undefined,
  };
}

const jobs = {
  async load({ weights, wasm }: { weights: Record<keyof typeof NETS, ArrayBuffer>; wasm: string }) {
    // face-api knows of pages and of Node. Given tensors, it only tests for these classes.
    const none = OffscreenCanvas;
    faceApi.env.setEnv({ Canvas: none, Image: none, Video: none } as never);
    tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
    tf.setWasmPaths({
      "tfjs-backend-wasm.wasm": wasm,
      "tfjs-backend-wasm-simd.wasm": wasm,
      "tfjs-backend-wasm-threaded-simd.wasm": wasm,
    });
    if (!(await tf.setBackend("wasm"))) throw new Error("TensorFlow.js did not start");
    for (const name of Object.keys(NETS) as (keyof typeof NETS)[]) {
      const [net, layout] = NETS[name];
      net.loadFromWeightMap(tf.io.decodeWeights(weights[name], layout[0]?.weights));
    }
  },

  async read({ picture, describe }: { picture: ImageBitmap; describe: boolean }): Promise<Reading> {
    const { colours, width, height, brightness } = pixelsOf(picture);
    if (brightness < DARK) return { state: "dark" };
    const input = tf.tensor3d(colours, [height, width, 3]);
    try {
      const reading = await readFace(input, describe);
      return reading.state === "nobody" && brightness < DIM ? { state: "dark" } : reading;
    } finally {
      input.dispose();
    }
  },
};

export type FaceJobs = typeof jobs;
serve(jobs);
