// A duelist's body in one draw call, bent into a pose.

import type { Weapon } from "camarade";
import * as THREE from "three";
import type { Seat } from "../match/conditions";
import { WEAPONS } from "../match/moment";
import { ARM, BONES, type BoneName, LEG, bodyOf, weaponOf } from "./bodies";
import { degToRad, inked } from "./model";
import type { Pose } from "./poses";

const DOWN = new THREE.Vector3(0, -1, 0);
const HIP_HEIGHT = 0.8;
const vector = (x: number, y: number, z: number) => new THREE.Vector3(x, y, z);
const turned = (x: number, y: number) => new THREE.Euler(degToRad(x), degToRad(y), 0, "YXZ");
const hipsOf = (pose: Pose) => vector(0, HIP_HEIGHT - pose.drop, pose.shift);

/** Where the weapon is in a pose. Her right is -x. */
export function gripOf(pose: Pose) {
  return {
    at: vector(-pose.handOut, pose.handUp, pose.handFore).add(hipsOf(pose)),
    turn: turned(90 - pose.pitch, -pose.yaw),
  };
}

/** What moves besides her pose. */
export interface Motion {
  /** How far her right foot is from its place; the left is as far the other way. */
  step: THREE.Vector3;
  /** How far her head is turned to her right, in degrees. */
  glance: number;
  /** How far her cape and her hair stream, in degrees. */
  stream: number;
}

export const STILL: Motion = { step: new THREE.Vector3(), glance: 0, stream: 20 };

export class Rig {
  /** Stands on the floor, and faces +z. */
  readonly root = new THREE.Group();
  readonly bones = Object.fromEntries(BONES.map((name) => [name, new THREE.Bone()])) as Record<
    BoneName,
    THREE.Bone
  >;
  readonly hand = new THREE.Group();
  #body = new THREE.Group();
  #weapons;

  constructor(seat: Seat, skin: THREE.Material, steel: THREE.Material) {
    const bones = Object.values(this.bones);
    const mesh = new THREE.SkinnedMesh(bodyOf(seat), skin);
    const asBuilt = bones.map(() => new THREE.Matrix4());
    mesh.bind(new THREE.Skeleton(bones, asBuilt), new THREE.Matrix4());
    this.#weapons = WEAPONS.map((weapon) => new THREE.Mesh(weaponOf(weapon), steel));
    for (const part of [mesh, ...this.#weapons]) {
      Object.assign(part, { castShadow: !skin.transparent, frustumCulled: false });
    }
    if (!skin.transparent) {
      const ink = inked();
      const outline = new THREE.SkinnedMesh(mesh.geometry, ink);
      outline.bind(mesh.skeleton, mesh.bindMatrix);
      outline.frustumCulled = false;
      this.#body.add(outline);
      for (const weapon of this.#weapons) weapon.add(new THREE.Mesh(weapon.geometry, ink));
    }
    this.root.add(this.#body.add(mesh, ...bones, this.hand.add(...this.#weapons)));
    // Gorm is left-handed, so that both start with their weapons towards the camera.
    this.root.scale.x = seat === 0 ? 1 : -1;
  }

  bend(pose: Pose, weapon: Weapon, { step, glance, stream }: Motion) {
    const { hips, chest, head, hair, cape, shield } = this.bones;
    this.#body.position.y = pose.hop;
    this.#body.rotation.x = degToRad(pose.tumble);
    hips.position.copy(hipsOf(pose));
    hips.rotation.copy(turned(pose.lean * 0.3, pose.twist * 0.4));
    chest.position.copy(hips.position);
    chest.rotation.set(degToRad(pose.lean), degToRad(pose.twist), 0, "XYZ");
    const onChest = (x: number, y: number, z: number) =>
      vector(x, y, z).applyEuler(chest.rotation).add(chest.position);

    head.position.copy(onChest(0, 0.55 - Math.max(0, pose.shrug), 0.02));
    head.rotation.copy(turned(pose.lean * 0.5 + pose.nod - 6, -glance));
    // A ponytail that turned with her head would hide behind it.
    hair.position.copy(
      vector(0, 0.6, -0.38)
        .applyEuler(turned(pose.lean * 0.5 + pose.nod, 0))
        .add(head.position),
    );
    hair.rotation.copy(turned(stream * 0.7, 0));
    cape.position.copy(onChest(0, 0.54, -0.24));
    cape.rotation.copy(turned(Math.max(pose.lean, 0) + stream, pose.twist * 0.6));

    const grip = gripOf(pose);
    this.hand.position.copy(grip.at);
    this.hand.rotation.copy(grip.turn);
    this.hand.scale.setScalar(pose.swell);
    this.#weapons.forEach((mesh, at) => (mesh.visible = WEAPONS[at] === weapon));
    shield.position.set(pose.shieldOut, pose.shieldUp, pose.shieldFore).add(hips.position);
    shield.rotation.copy(turned(-6, pose.shieldTurn));
    // It grows as it comes across her, so that a block is plain from afar.
    shield.scale.setScalar(1 + Math.max(0, 0.1 - pose.shieldOut) * 2);

    for (const [side, x, hand] of [
      ["right", -1, grip.at],
      ["left", 1, shield.position],
    ] as const) {
      const shoulder = onChest(x * 0.35, 0.46 + pose.shrug, 0);
      this.#reach(`${side}Arm`, `${side}Forearm`, ARM, [shoulder, hand], vector(x, -0.8, -0.5));
      const foot = this.bones[`${side}Foot`].position;
      foot.set(x * 0.2 - x * step.x, 0.065, x * pose.stance - x * step.z);
      foot.y += Math.max(0, -x * step.y) + Math.min(pose.hop, 0.25) * pose.drop * 3;
      const hip = vector(x * 0.14, -0.06, 0).add(hips.position);
      this.#reach(`${side}Thigh`, `${side}Shin`, LEG, [hip, foot], vector(x * 0.3, 0, 1));
    }
  }

  /** Lays a limb between two points, with its joint towards `bend`. It stretches if it must. */
  #reach(
    upper: BoneName,
    lower: BoneName,
    length: number,
    [from, to]: [THREE.Vector3, THREE.Vector3],
    bend: THREE.Vector3,
  ) {
    const span = to.clone().sub(from);
    const slack = Math.sqrt(Math.max(0, length ** 2 - span.lengthSq() / 4));
    const joint = bend.projectOnPlane(span).setLength(slack).addScaledVector(span, 0.5).add(from);
    for (const [bone, start, end] of [
      [this.bones[upper], from, joint],
      [this.bones[lower], joint, to],
    ] as const) {
      const along = end.clone().sub(start);
      bone.position.copy(start);
      bone.scale.y = along.length() / length;
      bone.quaternion.setFromUnitVectors(DOWN, along.normalize());
    }
  }
}
