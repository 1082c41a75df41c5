import type { Rack } from "camarade";
import * as THREE from "three";
import { TEAM_COLOURS } from "../icons";
import { type Pair, SEATS } from "../match/conditions";
import type { Fighter } from "../match/moment";
import { weaponOf } from "./bodies";
import type { Beat } from "./duelist";
import { Model, drum, matte, onFloor } from "./model";

/** The weapons, each turning over its plinth. One that a claque calls for is pointed out. */
export class Racks {
  readonly root = new THREE.Group();
  #racks;

  constructor(racks: Rack[]) {
    const [plinths, paint] = [new Model(), matte()];
    this.#racks = racks.map(({ weapon, at }) => {
      const mesh = new THREE.Mesh(weaponOf(weapon), paint);
      mesh.position.copy(onFloor(at, weapon === "spear" ? 0.6 : 0.45));
      mesh.scale.setScalar(0.75);
      const { x, z } = mesh.position;
      plinths.add(drum(0.4, 0.48, 0.08, 8), "#6d4a78", [x, 0.04, z]);
      plinths.add(drum(0.26, 0.26, 0.1, 8), "#ffc84a", [x, 0.05, z]);
      this.root.add(mesh);
      return { weapon, mesh };
    });
    this.root.add(new THREE.Mesh(plinths.build(), paint));
  }

  show(fighters: Pair<Fighter>, { sprites, time_ms }: Beat) {
    for (const { weapon, mesh } of this.#racks) {
      mesh.rotation.y = time_ms / 900 + mesh.position.x;
      for (const seat of SEATS) {
        const { audience, weapon: held } = fighters[seat];
        if (audience?.wish !== weapon || held === weapon) continue;
        const at = mesh.position.clone().setY(1.1);
        sprites.add("glow", at, 2.2, { colour: "#ffe9a8", shine: 0.8, opacity: 0.7 });
        at.y = 2.2 + seat * 0.25 + Math.sin(time_ms / 150) * 0.1;
        sprites.add("pointer", at, 0.72, { nearer: 0.1 });
        sprites.add("pointer", at, 0.52, { colour: TEAM_COLOURS[seat], nearer: 0.1 });
      }
    }
  }
}
