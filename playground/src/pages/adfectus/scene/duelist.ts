// One duelist on the floor: her body, her face, her halo, and the tells of her attacks.

import type { Emotion } from "camarade";
import * as THREE from "three";
import { FEELING_COLOURS, type Shape, TEAM_COLOURS } from "../icons";
import type { Seat } from "../match/conditions";
import { type Fighter, attackOf } from "../match/moment";
import { LENGTHS } from "./bodies";
import { clamp, easing, onFloor, vivid } from "./model";
import { GUARD, JARRED, SLY, blend, poseOf, showing } from "./poses";
import { Rig } from "./rig";
import { type Sprites, showPicture } from "./sprites";
import { Arc, DANGER, GHOST_MS, Ghost, Reach, WARNING, glass } from "./tells";

const HALOS: Partial<Record<Emotion, Shape>> = {
  confidence: "rays",
  fear: "shiver",
  anger: "spikes",
  relief: "ripples",
};

export function faceOf({ feeling, doing, is_reeling }: Fighter): Emotion | "dazed" {
  if (doing?.action === "fall" || is_reeling) return "dazed";
  return showing(feeling.intensity) > 0 ? feeling.emotion : "neutral";
}

/** What a frame brings to all that is in the scene. */
export interface Beat {
  /** The match's time since the last frame, which a slowing shortens. */
  played_ms: number;
  /** The sum of those. */
  time_ms: number;
  /** The time since the match was won, if it has been. */
  won_ms: number | undefined;
  camera: THREE.Vector3;
  sprites: Sprites;
}

const shortWay = (angle: number) => Math.atan2(Math.sin(angle), Math.cos(angle));

export class DuelistModel {
  readonly root = new THREE.Group();
  readonly head = new THREE.Vector3();
  #skin = vivid();
  #steel = vivid();
  #rig;
  #face;
  #ghost;
  #reach = new Reach();
  #arc = new Arc();
  #pose = GUARD;
  #stride = 0;
  #velocity = new THREE.Vector3();
  #glance = 0;
  #flash = 0;
  #wasHeavy = false;
  #isJarred = false;
  #isPlaced = false;

  constructor(
    private readonly seat: Seat,
    atlas: THREE.Texture,
  ) {
    this.#rig = new Rig(seat, this.#skin, this.#steel);
    this.#ghost = new Ghost(seat);
    const paint = new THREE.MeshBasicMaterial({ map: atlas, transparent: true, depthWrite: false });
    // The atlas holds the screen's own colours, which must not be converted again.
    paint.onBeforeCompile = (shader) => {
      shader.fragmentShader = shader.fragmentShader.replace("#include <colorspace_fragment>", "");
    };
    this.#face = new THREE.Mesh(new THREE.PlaneGeometry(0.5, 0.5), paint);
    this.#face.position.set(0, 0.32, 0.3);
    this.#rig.bones.head.add(this.#face);
    const ring = new THREE.RingGeometry(0.52, 0.6, 20).rotateX(-Math.PI / 2).translate(0, 0.02, 0);
    const mark = new THREE.Mesh(ring, glass(TEAM_COLOURS[seat], 0.9));
    this.#rig.root.add(mark, this.#reach.root, this.#arc.mesh);
    this.root.add(this.#rig.root, this.#ghost.rig.root);
  }

  get position() {
    return this.#rig.root.position;
  }

  flash() {
    this.#flash = 1;
  }

  jar() {
    this.#isJarred = true;
  }

  feint({ weapon }: Fighter) {
    this.#ghost.leave(this.#rig.root, weapon, this.#wasHeavy);
  }

  show(fighter: Fighter, other: Fighter, beat: Beat) {
    const { played_ms, time_ms, won_ms } = beat;
    const { doing, feeling, weapon } = fighter;
    const attack = attackOf(doing?.action);
    if (attack) this.#wasHeavy = attack === "heavy";
    this.#place(fighter, other, beat);

    const isSly = this.#ghost.age_ms < GHOST_MS * 0.7 && !doing && !fighter.is_reeling;
    this.#isJarred &&= doing?.stage === "recover" && doing.progress < 0.7;
    const goal = isSly ? SLY : this.#isJarred ? JARRED : poseOf(fighter, time_ms, won_ms);
    const isSudden = doing?.stage === "commit" || fighter.is_reeling || this.#flash > 0.5;
    const lag_ms = isSudden ? 14 : doing || isSly ? 40 : 110;
    this.#pose = blend(this.#pose, goal, this.#isPlaced ? easing(played_ms, lag_ms) : 1);
    this.#isPlaced = true;

    const speed = Math.min(this.#velocity.length(), 4.6);
    const gait = Math.min(1, speed / 1.2);
    this.#stride += (played_ms / 1000) * (6 + speed * 2.2);
    const step = this.#velocity.clone().setLength(Math.cos(this.#stride) * gait * 0.3);
    step.y = -Math.sin(this.#stride) * gait * 0.16;
    const shiver = feeling.emotion === "fear" ? showing(feeling.intensity) : 0;
    const pose = { ...this.#pose };
    pose.stance *= 1 - gait * 0.6;
    pose.drop -= Math.abs(Math.sin(this.#stride)) * gait * 0.05;
    pose.lean += clamp(this.#velocity.z, -2, 4.6) * 3;
    pose.twist += Math.sin(time_ms / 17) * shiver * 3;
    const stream = 12 + speed * 9 + Math.sin(time_ms / 170 + this.seat) * 5;
    this.#rig.bend(pose, weapon, { step, glance: this.#glance, stream });
    this.#rig.root.updateMatrixWorld();
    this.#rig.bones.head.localToWorld(this.head.set(0, 0.32, 0));

    showPicture(this.#face.geometry, faceOf(fighter));
    this.#skin.emissive.setScalar(this.#flash * 0.55);
    this.#flash *= 1 - easing(played_ms, 45);
    this.#reach.show(fighter, this.position.distanceTo(onFloor(fighter.at)));
    this.#arc.show(fighter);
    this.#ghost.pass(played_ms);
    this.#glint(fighter, beat);
    this.#halo(fighter, beat);
  }

  /** She faces her rival, unless she is running elsewhere or playing to the house. */
  #place(fighter: Fighter, other: Fighter, { played_ms, won_ms, camera }: Beat) {
    const { root } = this.#rig;
    const action = fighter.doing?.action;
    const bearing = ({ x, z }: THREE.Vector3) => Math.atan2(x, z);
    root.position.copy(onFloor(fighter.at));
    const toRival = onFloor(other.at).sub(root.position);
    // The rules let them stand closer than these bodies can lean.
    root.position.addScaledVector(
      toRival.clone().normalize(),
      Math.min(0, toRival.length() - 1.9) * 0.36,
    );
    if (action === "fall") {
      const thrown = 1.1 * Math.min(1, (won_ms ?? Infinity) / 620);
      root.position.addScaledVector(toRival.clone().normalize(), -thrown).clampLength(0, 7);
    }
    const toCamera = bearing(camera.clone().sub(root.position));
    const velocity = onFloor(fighter.velocity);
    let facing = bearing(toRival);
    if (action === "boast" || action === "triumph") facing = toCamera;
    else if (!action && velocity.length() > 2.6) facing = bearing(velocity);
    const share = (lag_ms: number) => (this.#isPlaced ? easing(played_ms, lag_ms) : 1);
    root.rotation.y += shortWay(facing - root.rotation.y) * share(55);

    velocity.applyAxisAngle(THREE.Object3D.DEFAULT_UP, -root.rotation.y).multiply(root.scale);
    this.#velocity.lerp(velocity, share(70));
    // As on a stage, she cheats her face towards the house.
    const aside = -Math.sin(toCamera - root.rotation.y) * root.scale.x;
    this.#glance += (aside * 64 - this.#glance) * share(90);
  }

  /** The weapon heats up through a wind-up, and burns while a hit would win. */
  #glint({ doing, weapon, finish_left_ms }: Fighter, { sprites, time_ms }: Beat) {
    const attack = attackOf(doing?.action);
    const isWinding = attack && doing?.stage === "intend";
    const isFalling = attack && doing?.stage === "commit";
    const heat = isWinding ? 0.3 + doing.progress * 0.7 : isFalling ? 1 : 0;
    const colour = isFalling ? DANGER : WARNING;
    this.#steel.emissive.set(colour).multiplyScalar(finish_left_ms ? 0.8 : heat * 0.8);
    const along = (share: number) =>
      this.#rig.hand.localToWorld(new THREE.Vector3(0, LENGTHS[weapon] * share, 0));
    if (isWinding) {
      const size = heat * (attack === "heavy" ? 1.1 : 0.6);
      sprites.add("glow", along(0.85), size * 2, { colour, shine: 0.7, nearer: 0.3 });
      sprites.add("spark", along(0.95), size, { turn: doing.progress * 2, nearer: 0.4 });
    }
    if (!finish_left_ms) return;
    for (let tongue = 0; tongue < 7; tongue++) {
      const rise = (time_ms / 420 + tongue * 0.37) % 1;
      const at = along(0.3 + tongue * 0.11);
      at.y += rise * 0.45;
      const look = { colour: tongue % 2 ? "#ff8a2a" : "#ffe066", shine: 0.5, nearer: 0.2 };
      sprites.add("flame", at, 0.5 * (1 - rise * 0.8), look);
    }
  }

  #halo(fighter: Fighter, { sprites, time_ms }: Beat) {
    if (faceOf(fighter) === "dazed") {
      for (let star = 0; star < 4; star++) {
        const angle = time_ms / 160 + (star * Math.PI) / 2;
        const at = new THREE.Vector3(Math.cos(angle) * 0.5, 0.45, Math.sin(angle) * 0.5);
        sprites.add("spark", at.add(this.head), 0.28, { colour: "#ffe066" });
      }
      return;
    }
    const { emotion, intensity } = fighter.feeling;
    const [shown, colour] = [showing(intensity), FEELING_COLOURS[emotion]];
    if (shown === 0 || emotion === "neutral") return;
    const halo = HALOS[emotion];
    const turn = emotion === "fear" ? Math.sin(time_ms / 25) * 0.06 : time_ms / 2200;
    const size = halo ? 1.3 + shown * 0.75 : 1.25;
    const opacity = Math.min(1, 0.3 + shown);
    sprites.add("glow", this.head, size * 1.5, { colour, opacity: shown * 0.7, nearer: -0.5 });
    sprites.add(halo ?? "ring", this.head, size, { colour, turn, opacity, nearer: -0.45 });
  }
}
