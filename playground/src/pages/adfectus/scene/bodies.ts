// Rua, Gorm and the weapons. Each part is built round its own joint, facing +z.

import type { Weapon } from "camarade";
import { INK, TEAM_COLOURS } from "../icons";
import type { Seat } from "../match/conditions";
import { Model, ball, box, drum, gem, plate } from "./model";

// prettier-ignore
export const BONES = [
  "hips", "chest", "head", "hair", "cape", "shield",
  "rightArm", "rightForearm", "leftArm", "leftForearm",
  "rightThigh", "rightShin", "rightFoot", "leftThigh", "leftShin", "leftFoot",
] as const;

export type BoneName = (typeof BONES)[number];

/** The length of each half of an arm and of a leg. */
export const ARM = 0.32;
export const LEG = 0.37;

const GOLD = "#ffc84a";
const WHITE = "#fff6e8";
const STEEL = "#e4eefb";
const WOOD = "#7a4a2b";

const DRESS = [
  { metal: "#d98a3d", dark: "#7d2236", skin: "#ffcfa3", bulk: 1 },
  { metal: "#b4cbe8", dark: "#263a78", skin: "#f7c39c", bulk: 1.22 },
] as const;

type On = (bone: BoneName) => Model;

function dressRua(on: On) {
  const pink = "#ff7fb8";
  on("head")
    .add(ball(0.42, 1), pink, [0, 0.38, -0.12], undefined, [1, 0.92, 0.88])
    .add(gem(0.12), pink, [-0.31, 0.3, 0.16], [0, 0, -6], [0.8, 2.6, 1])
    .add(gem(0.12), pink, [0.31, 0.3, 0.16], [0, 0, 6], [0.8, 2.6, 1])
    .add(drum(0.38, 0.37, 0.07, 8), GOLD, [0, 0.6, -0.03]);
  for (const lean of [-34, 0, 34]) {
    const colour = lean ? WHITE : TEAM_COLOURS[0];
    const [x, y] = [-lean / 150, lean ? 0.8 : 0.88];
    on("head").add(gem(0.1), colour, [x, y, 0.14], [-14, 0, lean], [1, 2.7, 0.5]);
  }
  on("hair")
    .add(ball(0.09), GOLD)
    .add(gem(0.2), pink, [0, 0.02, -0.2], [60, 0, 0], [0.9, 1.4, 0.9])
    .add(gem(0.19), pink, [0, -0.3, -0.34], [8, 0, 0], [0.9, 2.1, 0.9]);
  on("shield")
    .add(drum(0.36, 0.36, 0.06, 10), GOLD, [0, 0, 0.08], [90, 0, 0])
    .add(drum(0.2, 0.31, 0.08, 10), TEAM_COLOURS[0], [0, 0, 0.14], [90, 0, 0])
    .add(gem(0.11), GOLD, [0, 0, 0.18]);
}

function dressGorm(on: On) {
  on("head")
    .add(ball(0.34, 1), "#d9dde8", [0, 0.3, -0.1], undefined, [1.05, 0.85, 0.9])
    .add(drum(0.27, 0.03, 0.36, 5), WHITE, [0, -0.11, 0.2], [-18, 0, 0], [1.1, 1, 0.6])
    .add(drum(0.44, 0.44, 0.05, 10), TEAM_COLOURS[1], [0, 0.61, -0.03], [-8, 0, 0]);
  for (let band = 0; band < 4; band++) {
    const solid = drum(0.26 + band * 0.016, 0.244 + band * 0.016, 0.115, 10);
    const colour = band % 2 ? TEAM_COLOURS[1] : WHITE;
    on("head").add(solid, colour, [0, 0.69 + band * 0.114, -0.04 - band * 0.016], [-8, 0, 0]);
  }
  const kite = [-0.34, 0.36, 0.34, 0.36, 0.32, -0.12, 0, -0.52, -0.32, -0.12];
  on("shield")
    .add(plate(kite, 0.06), STEEL, [0, 0, 0.08])
    .add(plate(kite, 0.06), TEAM_COLOURS[1], [0, 0, 0.11], undefined, [0.82, 0.84, 1])
    .add(gem(0.13), WHITE, [0, 0.02, 0.14], undefined, [1, 1.5, 0.4]);
}

export function bodyOf(seat: Seat) {
  const model = new Model();
  const on: On = (bone) => Object.assign(model, { bone: BONES.indexOf(bone) });
  const { metal, dark, skin, bulk } = DRESS[seat];
  const team = TEAM_COLOURS[seat];

  on("hips")
    .add(drum(0.21, 0.33, 0.28, 8), team, [0, -0.08, 0], undefined, [bulk, 1, bulk * 0.9])
    .add(drum(0.23, 0.23, 0.09, 8), INK, [0, 0.07, 0], undefined, [bulk, 1, bulk * 0.9])
    .add(gem(0.08), GOLD, [0, 0.07, 0.2 * bulk]);
  on("chest")
    .add(drum(0.33, 0.2, 0.36), metal, [0, 0.26, 0], undefined, [bulk, 1, bulk * 0.8])
    .add(drum(0.17, 0.33, 0.13), metal, [0, 0.505, 0], undefined, [bulk, 1, bulk * 0.8])
    .add(gem(0.11), team, [0, 0.34, 0.23 * bulk], undefined, [1, 1.2, 0.5])
    .add(drum(0.19, 0.22, 0.08), team, [0, 0.57, 0]);
  on("cape").add(plate([-0.2, 0, 0.2, 0, 0.34, -0.74, 0, -0.86, -0.34, -0.74], 0.03), team);
  on("head").add(drum(0.34, 0.31, 0.52, 8), skin, [0, 0.32, 0], undefined, [1, 1, 0.92]);
  for (const side of ["right", "left"] as const) {
    on(`${side}Arm`)
      .add(ball(0.14), metal)
      .add(drum(0.08, 0.07, ARM), seat ? dark : skin, [0, -ARM / 2, 0]);
    on(`${side}Forearm`)
      .add(drum(0.075, 0.105, ARM * 0.8), metal, [0, -ARM * 0.4, 0])
      .add(ball(0.11), dark, [0, -ARM, 0]);
    on(`${side}Thigh`).add(drum(0.115 * bulk, 0.085, LEG), dark, [0, -LEG / 2, 0]);
    on(`${side}Shin`)
      .add(ball(0.11), metal)
      .add(drum(0.11, 0.085, LEG), metal, [0, -LEG / 2, 0]);
    on(`${side}Foot`).add(box(0.18, 0.13, 0.33), dark, [0, 0, 0.06]);
  }
  (seat === 0 ? dressRua : dressGorm)(on);
  return model.build();
}

/** From the grip to the tip, in metres. */
export const LENGTHS: Record<Weapon, number> = { sword: 1.25, hammer: 1.2, spear: 1.85, axe: 1.3 };

/** It is held at the origin and points up, with its edge towards +z. */
export function weaponOf(weapon: Weapon) {
  const model = new Model();
  const edgeOn: [number, number, number] = [0, -90, 0];
  const haft = (from: number, to: number) =>
    model.add(drum(0.038, 0.038, to - from), WOOD, [0, (from + to) / 2, 0]);
  if (weapon === "sword") {
    haft(-0.16, 0.14)
      .add(ball(0.06), GOLD, [0, -0.18, 0])
      .add(box(0.09, 0.07, 0.42), GOLD, [0, 0.15, 0])
      .add(
        drum(0.115, 0.085, 0.85, 4).rotateY(Math.PI / 4),
        STEEL,
        [0, 0.6, 0],
        undefined,
        [0.4, 1, 1],
      )
      .add(
        drum(0, 0.115, 0.23, 4).rotateY(Math.PI / 4),
        STEEL,
        [0, 1.14, 0],
        undefined,
        [0.4, 1, 1],
      );
  } else if (weapon === "hammer") {
    haft(-0.25, 1)
      .add(drum(0.22, 0.22, 0.62, 6), "#8d96b3", [0, 0.98, 0], [90, 0, 0])
      .add(drum(0.245, 0.245, 0.09, 6), GOLD, [0, 0.98, 0.2], [90, 0, 0])
      .add(drum(0.245, 0.245, 0.09, 6), GOLD, [0, 0.98, -0.2], [90, 0, 0]);
  } else if (weapon === "spear") {
    haft(-0.55, 1.4)
      .add(gem(0.14), STEEL, [0, 1.55, 0], undefined, [0.5, 2.3, 1])
      .add(drum(0.04, 0.12, 0.18), GOLD, [0, 1.2, 0]);
  } else {
    const bit = [0, 0.09, 0.2, 0.14, 0.34, 0.32, 0.46, 0, 0.34, -0.32, 0.2, -0.14, 0, -0.09];
    haft(-0.25, 1.25)
      .add(plate(bit, 0.05), STEEL, [0, 1, 0], edgeOn)
      .add(plate(bit, 0.05), STEEL, [0, 1, 0], [0, 90, 0], [0.7, 0.7, 1])
      .add(box(0.11, 0.24, 0.13), GOLD, [0, 1, 0]);
  }
  return model.build();
}
