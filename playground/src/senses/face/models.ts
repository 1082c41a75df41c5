import wasm from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url";
import expressions from "@vladmandic/face-api/model/face_expression_model.bin?url";
import landmarks from "@vladmandic/face-api/model/face_landmark_68_model.bin?url";
import identity from "@vladmandic/face-api/model/face_recognition_model.bin?url";
import finder from "@vladmandic/face-api/model/tiny_face_detector_model.bin?url";
import { type Loading, fetchAll } from "../files";
import { startWorker } from "../worker";
import type { FaceJobs } from "./face.worker";
import workerUrl from "./face.worker?worker&url";

/** Loads the face models into a worker, and gives a function that reads, and closes, a picture. */
export async function loadFaceModels(loading: Loading) {
  const ask = startWorker<FaceJobs>(workerUrl, loading.signal);
  const weights = await fetchAll(
    {
      finder: { url: finder, bytes: 0.2e6 },
      landmarks: { url: landmarks, bytes: 0.4e6 },
      expressions: { url: expressions, bytes: 0.3e6 },
      identity: { url: identity, bytes: 6.4e6 },
    },
    loading,
  );
  await ask("load", { weights, wasm: new URL(wasm, location.href).href }, Object.values(weights));
  return (picture: ImageBitmap, describe: boolean) => ask("read", { picture, describe }, [picture]);
}
