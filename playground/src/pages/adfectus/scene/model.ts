// Low-poly models, built from a few solids into one geometry with a colour on each face.

import * as THREE from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { INK } from "../icons";

export type Triple = [number, number, number];

export const { clamp, lerp, degToRad } = THREE.MathUtils;

/** The share of the way to its goal that something goes in `elapsed_ms`, at any frame rate. */
export const easing = (elapsed_ms: number, lag_ms: number) => 1 - Math.exp(-elapsed_ms / lag_ms);

/** From 0 to 1, and always the same for the same numbers, so that a picture can be taken again. */
export const scatter = (a: number, b = 0) =>
  THREE.MathUtils.euclideanModulo(Math.sin(a * 127.1 + b * 311.7) * 43758.5453, 1);

/** The rules' floor has y away from the camera. */
export const onFloor = ([x, y]: [number, number], height = 0) => new THREE.Vector3(x, height, -y);

export const box = (x: number, y: number, z: number) => new THREE.BoxGeometry(x, y, z);
export const ball = (radius: number, detail = 0) => new THREE.IcosahedronGeometry(radius, detail);
export const gem = (radius: number) => new THREE.OctahedronGeometry(radius);
export const drum = (top: number, bottom: number, height: number, sides = 6) =>
  new THREE.CylinderGeometry(top, bottom, height, sides, 1, false, Math.PI / sides);

/** A flat outline, given as x and y in turn, with some thickness. */
export function plate(outline: number[], depth: number) {
  const points = outline.flatMap((x, at) => (at % 2 ? [] : new THREE.Vector2(x, outline[at + 1])));
  const solid = new THREE.ExtrudeGeometry(new THREE.Shape(points), { depth, bevelEnabled: false });
  return solid.translate(0, 0, -depth / 2);
}

/** Paint that gives some light of its own, so that a duelist stands out from any ground. */
export function vivid() {
  const paint = matte();
  paint.onBeforeCompile = (shader) => {
    const lit = "totalEmissiveRadiance += diffuseColor.rgb * 0.36;";
    shader.fragmentShader = shader.fragmentShader.replace("#include <emissivemap_fragment>", lit);
  };
  return paint;
}

export const matte = () => new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });

/** Draws the back of a model a little larger, which leaves a line of ink round it. */
export function inked() {
  const ink = new THREE.MeshBasicMaterial({ color: INK, side: THREE.BackSide });
  ink.onBeforeCompile = (shader) => {
    const swollen = "vec3 transformed = position + normal * 0.03;";
    shader.vertexShader = shader.vertexShader.replace("#include <begin_vertex>", swollen);
  };
  return ink;
}

/** Flat shading needs no normals, so these point from the solid's middle: the ink then has no gaps. */
function outwardOf(solid: THREE.BufferGeometry) {
  const corners = solid.getAttribute("position") as THREE.BufferAttribute;
  const bounds = new THREE.Box3().setFromBufferAttribute(corners);
  const middle = bounds.getCenter(new THREE.Vector3());
  const size = bounds.getSize(new THREE.Vector3()).addScalar(1e-6);
  const [outward, way] = [corners.clone(), new THREE.Vector3()];
  for (let corner = 0; corner < corners.count; corner++) {
    way.fromBufferAttribute(corners, corner).sub(middle).divide(size).normalize();
    outward.setXYZ(corner, way.x, way.y, way.z);
  }
  return outward;
}

export class Model {
  /** The bone that carries what is added next. */
  bone = 0;
  /** Where all that is added next stands. */
  frame = new THREE.Matrix4();
  #parts: THREE.BufferGeometry[] = [];

  /** `grain` is how much its faces differ in shade. */
  constructor(private readonly grain = 0.08) {}

  /** `turn` is in degrees. */
  add(solid: THREE.BufferGeometry, colour: string, at?: Triple, turn?: Triple, size?: Triple) {
    const part = new THREE.BufferGeometry();
    const loose = solid.index ? solid.toNonIndexed() : solid;
    part.setAttribute("position", loose.getAttribute("position").clone());
    const [x, y, z] = (turn ?? [0, 0, 0]).map(degToRad);
    const place = new THREE.Matrix4().compose(
      new THREE.Vector3(...(at ?? [0, 0, 0])),
      new THREE.Quaternion().setFromEuler(new THREE.Euler(x, y, z)),
      new THREE.Vector3(...(size ?? [1, 1, 1])),
    );
    part.setAttribute("normal", outwardOf(part));
    part.applyMatrix4(place.premultiply(this.frame));

    const { r, g, b } = new THREE.Color(colour);
    const [colours, bones, weights] = [[], [], []] as [number[], number[], number[]];
    for (let corner = 0; corner < part.getAttribute("position").count; corner++) {
      const shade = 1 + (scatter(Math.floor(corner / 3), this.#parts.length) - 0.5) * this.grain;
      colours.push(r * shade, g * shade, b * shade);
      bones.push(this.bone, 0, 0, 0);
      weights.push(1, 0, 0, 0);
    }
    part.setAttribute("color", new THREE.Float32BufferAttribute(colours, 3));
    part.setAttribute("skinIndex", new THREE.Uint16BufferAttribute(bones, 4));
    part.setAttribute("skinWeight", new THREE.Float32BufferAttribute(weights, 4));
    this.#parts.push(part);
    return this;
  }

  build() {
    return mergeGeometries(this.#parts);
  }
}

/** Gives back what the graphics card holds for an object and all in it. */
export function dispose(root: THREE.Object3D) {
  root.traverse((object) => {
    if (object instanceof THREE.SkinnedMesh) object.skeleton.dispose();
    if (object instanceof THREE.InstancedMesh) object.dispose();
    if (!(object instanceof THREE.Mesh || object instanceof THREE.LineSegments)) return;
    const { geometry, material } = object as THREE.Mesh<THREE.BufferGeometry, THREE.Material>;
    geometry.dispose();
    material.dispose();
  });
}
