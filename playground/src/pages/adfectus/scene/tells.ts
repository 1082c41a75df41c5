// What makes an attack plain: its reach on the floor, the arc of its swing, and the ghost of a feint.

import type { Weapon } from "camarade";
import * as THREE from "three";
import type { Seat } from "../match/conditions";
import { type Fighter, attackOf } from "../match/moment";
import { LENGTHS } from "./bodies";
import { attackWith, blend, swingOf } from "./poses";
import { Rig, STILL, gripOf } from "./rig";

export const WARNING = "#ffd23d";
export const DANGER = "#f01f2e";
export const GUILE = "#7ff5ff";

export const glass = (color: string, opacity = 1) =>
  new THREE.MeshBasicMaterial({
    color,
    opacity,
    transparent: true,
    depthWrite: false,
    side: THREE.DoubleSide,
    forceSinglePass: true,
  });

/** A fan on the floor, as long as her reach. It fills as she winds up, and reddens when she cannot stop. */
export class Reach {
  readonly root = new THREE.Group();
  #fans = [0, 0, 0.95].map((inner, layer) => {
    const fan = new THREE.RingGeometry(inner, 1, 12, 1, -Math.PI / 2 - 0.6, 1.2);
    const mesh = new THREE.Mesh(fan.rotateX(-Math.PI / 2), glass(WARNING));
    mesh.position.y = 0.03;
    mesh.renderOrder = layer + 1;
    this.root.add(mesh);
    return mesh;
  });

  /** `setBack` is how far behind her true place she is drawn. */
  show({ doing, reach }: Fighter, setBack: number) {
    const isComing = doing?.stage === "intend" || doing?.stage === "commit";
    this.root.visible = isComing && attackOf(doing.action) !== undefined;
    if (!isComing) return;
    const filled = doing.stage === "intend" ? doing.progress : 1;
    this.#fans.forEach(({ material, scale }, layer) => {
      const colour = layer === 1 && doing.stage === "intend" ? WARNING : DANGER;
      material.color.set(colour);
      material.opacity = [0.5, 0.9, 1][layer] ?? 1;
      scale.setScalar((reach + setBack) * (layer === 1 ? Math.max(filled, 0.01) : 1));
    });
  }
}

const ARC_STEPS = 14;

/** The sweep of the weapon, from the wind-up to where it is. */
export class Arc {
  readonly mesh = new THREE.Mesh(new THREE.PlaneGeometry(1, 1, 1, ARC_STEPS), glass("#fff8dc"));

  constructor() {
    const fading = Array.from({ length: (ARC_STEPS + 1) * 2 }, (_, corner) => {
      return [1, 1, 1, corner % 2 ? Math.min(1, corner / ARC_STEPS) : 0];
    });
    this.mesh.geometry.setAttribute("color", new THREE.Float32BufferAttribute(fading.flat(), 4));
    this.mesh.material.vertexColors = true;
    this.mesh.frustumCulled = false;
  }

  show({ doing, weapon }: Fighter) {
    const attack = attackOf(doing?.action);
    const fade = doing?.stage === "recover" ? 1 - doing.progress * 3 : +(doing?.stage === "commit");
    this.mesh.visible = attack !== undefined && fade > 0;
    if (!doing || !this.mesh.visible) return;
    this.mesh.material.opacity = fade;
    const [ready, peak] = attackWith(weapon, attack === "heavy");
    const corners = this.mesh.geometry.getAttribute("position");
    for (let step = 0; step <= ARC_STEPS; step++) {
      const pose = blend(ready, peak, (swingOf(doing) * step) / ARC_STEPS);
      const { at, turn } = gripOf(pose);
      [0.35, 1.05].forEach((share, edge) => {
        const along = new THREE.Vector3(0, LENGTHS[weapon] * pose.swell * share, 0);
        const { x, y, z } = along.applyEuler(turn).add(at);
        // A level sweep would be seen edge on.
        const tilt = weapon === "spear" || attack === "light" ? 0.2 - edge * 0.4 : 0;
        corners.setXYZ(step * 2 + edge, x, y + tilt, z);
      });
    }
    corners.needsUpdate = true;
  }
}

export const GHOST_MS = 650;

/** After a feint, a pale double steps out of her with the blow that never came. */
export class Ghost {
  readonly rig;
  age_ms = Infinity;
  #material = new THREE.MeshLambertMaterial({
    color: "#2a8fd0",
    emissive: "#35c8e8",
    transparent: true,
    flatShading: true,
  });
  #from = new THREE.Vector3();
  #attack: [Weapon, boolean] = ["sword", false];

  constructor(seat: Seat) {
    this.rig = new Rig(seat, this.#material, this.#material);
  }

  leave(body: THREE.Object3D, weapon: Weapon, isHeavy: boolean) {
    this.age_ms = 0;
    this.#attack = [weapon, isHeavy];
    this.#from.copy(body.position);
    this.rig.root.rotation.copy(body.rotation);
  }

  pass(elapsed_ms: number) {
    const share = (this.age_ms += elapsed_ms) / GHOST_MS;
    const { root } = this.rig;
    root.visible = share < 1;
    if (!root.visible) return;
    const [ready, peak] = attackWith(...this.#attack);
    const gone = 1 - (1 - share) ** 4;
    this.rig.bend(blend(ready, peak, gone * 0.62), this.#attack[0], STILL);
    root.position.copy(this.#from);
    root.translateZ(gone * 0.6);
    this.#material.opacity = 0.75 * (1 - share ** 2);
  }
}
