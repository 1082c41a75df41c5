// Flat pictures that face the camera: any number of them in one draw call.

import * as THREE from "three";
import { FACES, type Face, INK, SHAPES, type Shape } from "../icons";

export type Picture = Face | Shape | "glow";

const PICTURES = [...Object.keys(FACES), ...Object.keys(SHAPES), "glow"] as Picture[];
const CELLS = new Map(PICTURES.map((picture, cell) => [picture, cell]));
const ACROSS = 6;
const CELL_PIXELS = 170;

function paint(pen: CanvasRenderingContext2D, picture: Picture) {
  if (picture === "glow") {
    const glow = pen.createRadialGradient(50, 50, 0, 50, 50, 48);
    glow.addColorStop(0, "#ffff");
    glow.addColorStop(0.4, "#fff7");
    glow.addColorStop(1, "#fff0");
    pen.fillStyle = glow;
    pen.fillRect(0, 0, 100, 100);
  } else if (picture in SHAPES) {
    pen.fillStyle = "#fff";
    pen.fill(new Path2D(SHAPES[picture as Shape]), "evenodd");
  } else {
    const { white, water, ink, lines } = FACES[picture as Face];
    Object.assign(pen, { strokeStyle: INK, lineCap: "round", lineJoin: "round", lineWidth: 4 });
    for (const [path, fillStyle] of [
      [white, "#fff"],
      [water, "#8fdcff"],
      [ink, INK],
    ] as const) {
      pen.fillStyle = fillStyle;
      pen.fill(new Path2D(path));
      pen.stroke(new Path2D(path));
    }
    pen.lineWidth = 7;
    pen.stroke(new Path2D(lines));
  }
}

export function paintAtlas() {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = ACROSS * CELL_PIXELS;
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  const scale = CELL_PIXELS / 100;
  PICTURES.forEach((picture, cell) => {
    const [x, y] = [cell % ACROSS, Math.floor(cell / ACROSS)];
    pen?.setTransform(scale, 0, 0, scale, x * CELL_PIXELS, y * CELL_PIXELS);
    if (pen) paint(pen, picture);
  });
  const atlas = new THREE.CanvasTexture(canvas);
  atlas.premultiplyAlpha = true;
  return atlas;
}

/** Points a unit square's texture coordinates at one picture. */
export function showPicture(square: THREE.BufferGeometry, picture: Picture) {
  const cell = CELLS.get(picture) ?? 0;
  const uv = square.getAttribute("uv");
  for (let corner = 0; corner < 4; corner++) {
    const [x, y] = [(cell % ACROSS) + (corner % 2), Math.floor(cell / ACROSS) + (corner >> 1)];
    uv.setXY(corner, x / ACROSS, 1 - y / ACROSS);
  }
  uv.needsUpdate = true;
}

const vertexShader = `
  attribute vec4 place; attribute vec4 tint; attribute vec4 look;
  varying vec2 at; varying vec4 colour; varying float shine;
  void main() {
    vec4 seen = viewMatrix * vec4(place.xyz, 1.0);
    seen.xyz -= normalize(seen.xyz) * look.z;
    seen.xy += mat2(cos(look.y), sin(look.y), -sin(look.y), cos(look.y)) * position.xy * place.w;
    gl_Position = projectionMatrix * seen;
    float row = floor((look.x + 0.5) / ${ACROSS}.0);
    at = (vec2(look.x - row * ${ACROSS}.0, ${ACROSS - 1}.0 - row) + uv) / ${ACROSS}.0;
    colour = tint; shine = look.w;
  }`;

// With premultiplied colour, a sprite that gives up its alpha is added to what lies behind it.
const fragmentShader = `
  uniform sampler2D atlas; varying vec2 at; varying vec4 colour; varying float shine;
  void main() {
    gl_FragColor = texture2D(atlas, at) * vec4(colour.rgb, 1.0 - shine) * colour.a;
  }`;

export interface Look {
  colour?: string;
  opacity?: number;
  turn?: number;
  /** How far it is brought towards the camera, in metres. */
  nearer?: number;
  /** From 0, paint, to 1, light. */
  shine?: number;
}

const STRIDE = 12;
const MOST = 1600;
const tints = new Map<string, THREE.Color>();

function tintOf(colour: string) {
  const tint = tints.get(colour) ?? new THREE.Color(colour).convertLinearToSRGB();
  tints.set(colour, tint);
  return tint;
}

/** Cleared and filled again on each frame. Later ones cover earlier ones. */
export class Sprites {
  readonly mesh;
  #buffer = new THREE.InstancedInterleavedBuffer(new Float32Array(MOST * STRIDE), STRIDE);
  #geometry = new THREE.InstancedBufferGeometry();

  constructor(atlas: THREE.Texture) {
    const square = new THREE.PlaneGeometry();
    this.#geometry.index = square.index;
    this.#geometry.attributes = square.attributes;
    this.#buffer.setUsage(THREE.DynamicDrawUsage);
    ["place", "tint", "look"].forEach((name, at) => {
      const attribute = new THREE.InterleavedBufferAttribute(this.#buffer, 4, at * 4);
      this.#geometry.setAttribute(name, attribute);
    });
    const material = new THREE.ShaderMaterial({
      uniforms: { atlas: { value: atlas } },
      vertexShader,
      fragmentShader,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    });
    this.mesh = new THREE.Mesh(this.#geometry, material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 5;
  }

  clear() {
    this.#geometry.instanceCount = 0;
    this.#buffer.needsUpdate = true;
  }

  add(picture: Picture, { x, y, z }: THREE.Vector3Like, size: number, look: Look = {}) {
    const { colour = "#fff", opacity = 1, turn = 0, nearer = 0, shine = 0 } = look;
    if (this.#geometry.instanceCount >= MOST) return;
    const { r, g, b } = tintOf(colour);
    this.#buffer.array.set(
      [x, y, z, size, r, g, b, opacity, CELLS.get(picture) ?? 0, turn, nearer, shine],
      this.#geometry.instanceCount++ * STRIDE,
    );
  }
}
