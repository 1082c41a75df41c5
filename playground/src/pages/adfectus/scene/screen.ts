import * as THREE from "three";
import type { Show } from "./show";

/** Above this many pixels, a sharper picture is not worth a slower one. */
const MOST_PIXELS = 2_600_000;

/** The canvas and its WebGL context, which outlast a match. */
export class Screen {
  readonly canvas;
  #renderer;
  #size = "";

  /** Gives nothing if the browser has no WebGL 2. */
  static open() {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
    return context ? new Screen(canvas, context) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.canvas = canvas;
    this.#renderer = new THREE.WebGLRenderer({ canvas, context });
    this.#renderer.shadowMap.enabled = true;
  }

  get drawCalls() {
    return this.#renderer.info.render.calls;
  }

  /** Follows the canvas's size on the page, and says whether that has changed. */
  fit({ camera: { lens } }: Show) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width * height === 0) return false;
    const size = `${width} ${height} ${devicePixelRatio}`;
    if (size === this.#size && lens.aspect === width / height) return false;
    lens.aspect = width / height;
    lens.updateProjectionMatrix();
    this.#size = size;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    this.#renderer.setDrawingBufferSize(width, height, ratio);
    return true;
  }

  draw({ scene, camera }: Show) {
    if (this.canvas.clientWidth > 0) this.#renderer.render(scene, camera.lens);
  }

  free() {
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }
}
