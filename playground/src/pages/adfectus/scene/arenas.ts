// The colosseum at dusk, and the study's bare grid. Both are open towards the camera, like a stage.

import * as THREE from "three";
import { TEAM_COLOURS } from "../icons";
import { STANDS } from "./crowd";
import { Model, type Triple, box, drum, gem, matte, plate, scatter } from "./model";

const WALL = 7.9;
const STONE = "#b98a86";
const SHADE = "#6d4a78";
const GOLD = "#ffc84a";

export interface Setting {
  root: THREE.Group;
  sky: string;
  /** Where fires burn. */
  fires: THREE.Vector3[];
}

/** Makes what is added next stand `far` from the middle, at an angle from the back, and face inwards. */
function around(model: Model, angle: number, far: number) {
  model.frame.makeRotationY(-angle).multiply(new THREE.Matrix4().makeTranslation(0, 0, -far));
  return model;
}

const flatRing = (inner: number, outer: number, sides: number, rings = 1) =>
  new THREE.RingGeometry(inner, outer, sides, rings).rotateX(-Math.PI / 2);

function sand() {
  const model = new Model(0.07)
    .add(flatRing(0, WALL + 0.3, 28, 7), "#dba56e")
    .add(flatRing(7.25, 7.45, 56), "#b3714f", [0, 0.004, 0])
    .add(flatRing(2.75, 2.87, 40), "#c4885a", [0, 0.004, 0])
    .add(flatRing(WALL, 40, 28, 5), "#3a2757", [0, -0.02, 0]);
  for (let ray = 0; ray < 12; ray++) {
    const point = plate([-0.24, 0, 0.24, 0, 0, ray % 2 ? 0.9 : 1.6], 0.004);
    around(model, (ray * Math.PI) / 6, 0.9).add(point, "#c98f5e", [0, 0.003, 0], [-90, 0, 0]);
  }
  for (let pebble = 0; pebble < 50; pebble++) {
    around(model, scatter(pebble) * 7, 3.2 + scatter(pebble, 1) * 4.4);
    model.add(gem(0.04 + scatter(pebble, 2) * 0.05), "#b98558", [0, 0, 0], [0, pebble * 9, 0]);
  }
  const mesh = new THREE.Mesh(model.build(), matte());
  mesh.receiveShadow = true;
  return mesh;
}

const BAYS = 40;
const BAY = (2 * Math.PI) / BAYS;
const widthAt = (far: number) => 2 * (far + 0.4) * Math.tan(BAY / 2);
const BANNER = [-0.34, 0, 0.34, 0, 0.34, -0.78, 0, -1.05, -0.34, -0.78];

function addStands(model: Model, angle: number, team: string, isEven: boolean) {
  const { rows, radius, tread, height, rise } = STANDS;
  around(model, angle, WALL + 0.2)
    .add(box(widthAt(WALL), height, 0.4), SHADE, [0, height / 2, 0])
    .add(box(widthAt(WALL), 0.16, 0.56), STONE, [0, height + 0.05, 0])
    .add(box(widthAt(WALL), 0.2, 0.5), "#57395f", [0, 0.1, 0]);
  if (isEven) {
    model
      .add(plate(BANNER, 0.03), team, [0, height, 0.29])
      .add(gem(0.16), GOLD, [0, height - 0.45, 0.31], undefined, [1, 1.3, 0.2]);
  }
  for (let row = 0; row < rows; row++) {
    const [far, top] = [radius + row * tread, height + row * rise];
    around(model, angle, far).add(box(widthAt(far), top, tread), "#553a6b", [0, top / 2, 0]);
  }
  const [far, top] = [radius + rows * tread, height + rows * rise];
  const half = widthAt(far) / 2;
  const arch = [-half, 0, -0.7, 0, -0.7, 1.3, -0.42, 1.8, 0, 2, 0.42, 1.8, 0.7, 1.3, 0.7, 0];
  around(model, angle, far)
    .add(box(2 * half, top, 0.7), SHADE, [0, top / 2, 0])
    .add(plate([...arch, half, 0, half, 2.4, -half, 2.4], 0.5), STONE, [0, top, 0])
    .add(box(2 * half, 0.2, 0.8), SHADE, [0, top + 2.45, 0])
    .add(drum(0.03, 0.04, 1.6, 4), "#3a2757", [half, top + 3.3, 0])
    .add(plate([0, 0, 1, -0.25, 0, -0.55], 0.02), isEven ? team : GOLD, [half, top + 4.1, 0]);
}

function sky() {
  const dome = new THREE.SphereGeometry(70, 12, 24);
  const bands = ["#ffb061", "#f2707a", "#8a459c", "#3b2670", "#1c1333"].map(
    (colour) => new THREE.Color(colour),
  );
  const corners = dome.getAttribute("position");
  const colours = Array.from({ length: corners.count }, (_, corner) => {
    const band = Math.round(Math.max(0, corners.getY(corner)) / 9);
    return (bands[band] ?? bands[4])?.toArray() ?? [];
  });
  dome.setAttribute("color", new THREE.Float32BufferAttribute(colours.flat(), 3));
  const paint = new THREE.MeshBasicMaterial({ vertexColors: true, side: THREE.BackSide });
  return Object.assign(new THREE.Mesh(dome, paint), { renderOrder: 1 });
}

export function colosseum(): Setting {
  const model = new Model(0.14);
  const fires: THREE.Vector3[] = [];
  const brazier = (angle: number, far: number, height: number) => {
    around(model, angle, far)
      .add(drum(0.16, 0.22, height), STONE, [0, height / 2, 0])
      .add(drum(0.32, 0.12, 0.22), GOLD, [0, height + 0.1, 0]);
    fires.push(new THREE.Vector3(0, height + 0.42, 0).applyMatrix4(model.frame));
  };
  for (let bay = -BAYS / 2; bay < BAYS / 2; bay++) {
    const angle = (bay + 0.5) * BAY;
    if (Math.abs(angle) < STANDS.sweep) {
      addStands(model, angle, TEAM_COLOURS[angle < 0 ? 0 : 1], Math.abs(bay + 0.5) % 2 > 1);
    } else {
      const at: Triple = [0, 0.13, 0];
      around(model, angle, WALL + 0.2).add(box(widthAt(WALL) - 0.1, 0.26, 0.45), SHADE, at);
    }
  }
  for (const bay of [-11, -7, -3, 3, 7, 11]) brazier(bay * BAY, WALL - 0.15, 1.25);

  const gate = [-0.6, 0, 0.6, 0, 0.6, 1, 0.35, 1.35, 0, 1.48, -0.35, 1.35, -0.6, 1];
  around(model, 0, WALL)
    .add(plate(gate, 0.3), STONE, [0, 0, 0], undefined, [1.35, 1.2, 1])
    .add(plate(gate, 0.3), "#24163d", [0, 0, 0.03]);
  for (const x of [-0.36, -0.12, 0.12, 0.36]) model.add(box(0.04, 1.3, 0.04), GOLD, [x, 0.65, 0.2]);
  for (let peak = -9; peak <= 9; peak++) {
    const height = 4 + scatter(peak) * 5;
    around(model, peak * 0.24, 42 + scatter(peak, 1) * 10);
    model.add(drum(0, 9, height, 5), "#5b3a86", [0, height / 2, 0], [0, peak * 31, 0]);
  }
  const root = new THREE.Group().add(sand(), new THREE.Mesh(model.build(), matte()), sky());
  return { root, sky: "#1c1333", fires };
}

/** Nothing but what gives depth: a ruled floor and wall, on which shadows fall. */
/** A plain slope under the seats. */
function bank() {
  const { rows, radius, tread, height, rise, sweep } = STANDS;
  const [far, up] = [radius + rows * tread, rows * rise];
  const slope = new THREE.CylinderGeometry(
    far,
    radius,
    up,
    20,
    1,
    true,
    Math.PI - sweep,
    2 * sweep,
  );
  return slope.translate(0, height + up / 2, 0);
}

/** Its wall is low when there are claques to be seen over it. */
export function grid(hasClaques: boolean): Setting {
  const [lines, height]: [number[], number] = [[], hasClaques ? STANDS.height : 4];
  for (let at = -7; at <= 7; at++) {
    const half = Math.sqrt(WALL ** 2 - at ** 2);
    lines.push(at, 0.01, -half, at, 0.01, half, -half, 0.01, at, half, 0.01, at);
  }
  const onWall = (bay: number, y: number) =>
    new THREE.Vector3().setFromCylindricalCoords(WALL - 0.02, Math.PI + bay * BAY, y).toArray();
  for (let bay = -10; bay <= 10; bay++) {
    lines.push(...onWall(bay, 0), ...onWall(bay, height));
    for (let y = 0; y <= height && bay < 10; y++)
      lines.push(...onWall(bay, y), ...onWall(bay + 1, y));
  }
  const ruling = new THREE.BufferGeometry();
  ruling.setAttribute("position", new THREE.Float32BufferAttribute(lines, 3));
  const grey = () =>
    new THREE.MeshLambertMaterial({
      color: "#9aa3b2",
      emissive: "#4d5563",
      side: THREE.DoubleSide,
    });
  const floor = new THREE.Mesh(flatRing(0, WALL, BAYS), grey());
  const half = new THREE.CylinderGeometry(WALL, WALL, height, 20, 1, true, Math.PI / 2, Math.PI);
  const wall = new THREE.Mesh(half.translate(0, height / 2, 0), grey());
  floor.receiveShadow = wall.receiveShadow = true;
  const rules = new THREE.LineSegments(ruling, new THREE.LineBasicMaterial({ color: "#414858" }));
  const root = new THREE.Group().add(floor, wall, rules);
  if (hasClaques) root.add(new THREE.Mesh(bank(), grey()));
  return { root, sky: "#3a4050", fires: [] };
}
