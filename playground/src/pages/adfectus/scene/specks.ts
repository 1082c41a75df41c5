// Sparks, dust and confetti.

import * as THREE from "three";
import { scatter } from "./model";
import type { Picture, Sprites } from "./sprites";

interface Kind {
  picture: Picture;
  count: number;
  /** Metres a second, and metres a second squared. */
  speed: number;
  fall: number;
  /** At its start and at its end. */
  sizes: [number, number];
  lasts_ms: number;
}

// prettier-ignore
const KINDS = {
  burst: { picture: "burst", count: 1, speed: 0, fall: 0, sizes: [1, 0.5], lasts_ms: 150 },
  shock: { picture: "ring", count: 1, speed: 0, fall: 0, sizes: [0.6, 2], lasts_ms: 240 },
  sparks: { picture: "spark", count: 14, speed: 6, fall: 9, sizes: [0.32, 0.05], lasts_ms: 420 },
  dust: { picture: "puff", count: 7, speed: 1.3, fall: 0, sizes: [0.45, 0.05], lasts_ms: 480 },
  confetti: { picture: "scrap", count: 45, speed: 4, fall: 2.2, sizes: [0.26, 0.2], lasts_ms: 3200 },
} satisfies Record<string, Kind>;

export class Specks {
  #thrown = 0;
  #specks: {
    kind: Kind;
    colour: string;
    scale: number;
    at: THREE.Vector3;
    velocity: THREE.Vector3;
    spin: number;
    age_ms: number;
  }[] = [];

  throw(name: keyof typeof KINDS, at: THREE.Vector3, colour: string, scale = 1) {
    const kind: Kind = KINDS[name];
    for (let count = 0; count < kind.count; count++) {
      const luck = (which: number) => scatter(this.#thrown, which) * 2 - 1;
      const velocity = new THREE.Vector3(luck(0), luck(1) * 0.6 + 0.4, luck(2));
      velocity.multiplyScalar(kind.speed * scale);
      this.#specks.push({
        kind,
        colour,
        scale,
        at: at.clone(),
        velocity,
        spin: luck(3),
        age_ms: 0,
      });
      this.#thrown++;
    }
  }

  show(elapsed_ms: number, sprites: Sprites) {
    const seconds = elapsed_ms / 1000;
    this.#specks = this.#specks.filter(
      (speck) => (speck.age_ms += elapsed_ms) < speck.kind.lasts_ms,
    );
    for (const { kind, colour, scale, at, velocity, spin, age_ms } of this.#specks) {
      velocity.multiplyScalar(Math.exp(-seconds * 1.5)).y -= kind.fall * seconds;
      at.addScaledVector(velocity, seconds);
      const share = age_ms / kind.lasts_ms;
      sprites.add(kind.picture, at, THREE.MathUtils.lerp(...kind.sizes, share) * scale, {
        colour,
        opacity: Math.min(1, 2.5 * (1 - share)),
        turn: spin * (3 + age_ms / 120),
        nearer: kind.count === 1 ? 0.8 * scale : 0,
      });
    }
  }
}
