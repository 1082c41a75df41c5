// The two claques. Each spectator acts out what the engine says that she shows.

import type { Spectator } from "camarade";
import * as THREE from "three";
import { FEELING_COLOURS, type Face, type Shape } from "../icons";
import { type Pair, SEATS } from "../match/conditions";
import { CLAQUE_SEATS, type Fighter } from "../match/moment";
import type { Beat } from "./duelist";
import { Model, ball, drum, easing, matte, scatter } from "./model";

/** The balcony: its rows, and how far round it goes to each side from the back, in radians. */
export const STANDS = { rows: 5, radius: 8.75, tread: 0.8, height: 1.35, rise: 0.52, sweep: 1.66 };

const CLOTHES = [
  ["#e8384f", "#c22745", "#ff6b5e", "#f08a3c", "#a81f3d"],
  ["#3585f0", "#2a5fd0", "#5fb6ff", "#38c0dc", "#2947a8"],
] as const;
const SKINS = ["#ffd9b3", "#f2bb8c", "#d99a66", "#b97a4e", "#ffe3c9"];
const pick = (from: readonly string[], luck: number) =>
  new THREE.Color(from[Math.floor(luck * from.length)]);

/** How far each arm is raised and waved (radians), how high she jumps, how far she leans and sinks. */
type Emote = [left: number, right: number, wave: number, jump: number, lean: number, sink: number];

const SEATED: Emote = [0.25, 0.25, 0.03, 0, 0, 0];
const EMOTES: Record<Face | "pleased", [Emote, Shape?]> = {
  neutral: [SEATED],
  dazed: [SEATED],
  pleased: [[1, 1, 0.35, 0.04, 0, 0]],
  happiness: [[2.6, 2.6, 0.35, 0.34, 0, 0], "heart"],
  confidence: [[0.4, 2.9, 0.25, 0.1, 0.15, -0.1], "spark"],
  relief: [[1.7, 1.7, 0.15, 0.05, -0.3, 0]],
  fear: [[3.45, 3.45, 0.05, 0, -0.3, 0.16], "tear"],
  anger: [[2.3, 0.9, 0.6, 0.07, 0.4, -0.06], "bolt"],
  disgust: [[1.3, 0.1, 0.1, 0, -0.3, 0]],
  surprise: [[2.1, 2.1, 0, 0, -0.25, -0.22], "shout"],
  sadness: [[0, 0, 0, 0, 0.5, 0.14], "tear"],
  disappointment: [[3.5, 0, 0, 0, 0.4, 0.12]],
  bored: [[0, 0, 0, 0, 0.55, 0.2], "snore"],
  calling: [[0.3, 2.7, 0.45, 0.05, 0.2, -0.06]],
};

function emoteOf(spectator: Spectator, isFrenzied: boolean): keyof typeof EMOTES {
  if (spectator.intensity > 0.28) return spectator.emotion;
  if (isFrenzied) return "happiness";
  if (spectator.is_bored) return "bored";
  if (spectator.is_calling) return "calling";
  return spectator.is_pleased ? "pleased" : "neutral";
}

function seatAt(side: number, number: number) {
  const { rows, radius, tread, height, rise, sweep } = STANDS;
  const [row, column] = [number % rows, Math.floor(number / rows)];
  const along = (column + (row % 2) * 0.5 + scatter(number, side) * 0.3) / (CLAQUE_SEATS / rows);
  const angle = (0.075 + along * (sweep - 0.12)) * (side === 0 ? -1 : 1);
  const far = radius + row * tread;
  const at = new THREE.Vector3(Math.sin(angle) * far, height + row * rise, -Math.cos(angle) * far);
  const luck = scatter(number, side + 7);
  return { at, facing: -angle, luck, size: 0.86 + luck * 0.2, emote: [...SEATED] as Emote };
}

const ALL = 2 * CLAQUE_SEATS;

function instanced(model: Model, count: number) {
  const mesh = new THREE.InstancedMesh(model.build(), matte(), count);
  mesh.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
  mesh.frustumCulled = false;
  return mesh;
}

export class Crowd {
  readonly root = new THREE.Group();
  #seats = SEATS.map((side) => Array.from({ length: CLAQUE_SEATS }, (_, at) => seatAt(side, at)));
  #bodies = instanced(
    new Model()
      .add(drum(0.15, 0.22, 0.5, 5), "#fff", [0, 0.25, 0])
      .add(drum(0, 0.17, 0.2, 5), "#fff", [0, 0.89, -0.03]),
    ALL,
  );
  #heads = instanced(new Model().add(ball(0.2), "#fff", [0, 0.66, 0]), ALL);
  #arms = instanced(new Model().add(drum(0.05, 0.065, 0.42, 3), "#fff", [0, -0.21, 0]), 2 * ALL);

  constructor() {
    for (let index = 0; index < ALL; index++) {
      const cloth = pick(CLOTHES[index < CLAQUE_SEATS ? 0 : 1], scatter(index, 1));
      this.#bodies.setColorAt(index, cloth);
      this.#heads.setColorAt(index, pick(SKINS, scatter(index, 2)));
      for (const arm of [0, 1]) this.#arms.setColorAt(index * 2 + arm, cloth);
    }
    this.root.add(this.#bodies, this.#heads, this.#arms);
  }

  show(fighters: Pair<Fighter>, { played_ms, time_ms, sprites }: Beat) {
    const share = easing(played_ms, 110);
    const [body, arm, head] = [new THREE.Object3D(), new THREE.Matrix4(), new THREE.Vector3()];
    body.rotation.order = "YXZ";
    for (const side of SEATS) {
      const { spectators, finish_left_ms, doing } = fighters[side];
      const isFrenzied = finish_left_ms !== null || doing?.action === "triumph";
      this.#seats[side]?.forEach(({ at, facing, luck, size, emote }, number) => {
        const [spectator, index] = [spectators[number], side * CLAQUE_SEATS + number];
        // The seat of a smaller audience stays empty, with its matrices at nothing.
        body.scale.setScalar(spectator ? size : 0);
        const name = spectator ? emoteOf(spectator, isFrenzied) : "neutral";
        const [goal, sign] = EMOTES[name];
        goal.forEach((to, part) => (emote[part] = to + ((emote[part] ?? 0) - to) * (1 - share)));
        const [left, right, wave, jump, lean, sink] = emote;
        const beat = Math.sin(time_ms / (95 + luck * 50) + luck * 40);

        body.position.copy(at);
        body.position.y += Math.max(0, beat) * jump - sink;
        body.rotation.set(lean, facing, beat * wave * 0.15);
        body.updateMatrix();
        this.#bodies.setMatrixAt(index, body.matrix);
        this.#heads.setMatrixAt(index, body.matrix);
        [left, -right].forEach((lift, which) => {
          const out = which ? -1 : 1;
          arm.makeRotationZ(lift + beat * wave * out).setPosition(out * 0.19, 0.46, 0.05);
          this.#arms.setMatrixAt(index * 2 + which, arm.premultiply(body.matrix));
        });
        if (!spectator) return;

        head.set(0, 0.65, 0.03).applyMatrix4(body.matrix);
        sprites.add(name === "pleased" ? "happiness" : name, head, 0.27, { nearer: 0.22 });
        const isFresh = spectator.intensity > 0.55 && spectator.for_ms < 1100;
        if (!sign || luck > 0.3 || !(isFresh || name === "bored")) return;
        head.y += 0.48 + beat * 0.04;
        const colour = name in FEELING_COLOURS ? FEELING_COLOURS[spectator.emotion] : "#fff";
        sprites.add(sign, head, 0.36, {
          colour: sign === "heart" ? "#ffb3d6" : colour,
          nearer: 0.9,
        });
      });
    }
    for (const mesh of [this.#bodies, this.#heads, this.#arms]) {
      mesh.instanceMatrix.needsUpdate = true;
    }
  }
}
