// One match's scene: all that is in it, and what each event does to it.

import type { Told } from "camarade";
import * as THREE from "three";
import { prefersStillness } from "../../../engine/frames";
import { TEAM_COLOURS } from "../icons";
import { type Bout, COUNT_MS } from "../match/bout";
import { type Conditions, SEATS, across, pair } from "../match/conditions";
import { colosseum, grid } from "./arenas";
import { Camera } from "./camera";
import { Crowd } from "./crowd";
import { type Beat, DuelistModel } from "./duelist";
import { dispose, easing, lerp, onFloor } from "./model";
import { Racks } from "./racks";
import { Specks } from "./specks";
import { Sprites, paintAtlas } from "./sprites";
import { GUILE } from "./tells";

export class Show {
  readonly scene = new THREE.Scene();
  readonly camera = new Camera();
  /** Whether a menu lies over the picture. */
  isCovered = false;
  #atlas = paintAtlas();
  #sprites = new Sprites(this.#atlas);
  #duelists = pair((seat) => new DuelistModel(seat, this.#atlas));
  #specks = new Specks();
  #sun = new THREE.DirectionalLight("#ffe6c4");
  #dusk = new THREE.HemisphereLight("#d9ccff", "#a8707a");
  #limelight = new THREE.SpotLight("#fff0cf", 0, 0, 0.3, 0.25, 0);
  /** From 0 to 1: how far the house lights are down. */
  #drama = 0;
  #time_ms = 0;
  #setting;
  #racks;
  #crowd;

  constructor(
    private readonly bout: Bout,
    arena: Conditions["arena"],
  ) {
    const hasClaques = bout.fighters.some(({ claque }) => claque);
    this.#setting = arena === "grid" ? grid(hasClaques) : colosseum();
    this.#racks = new Racks(bout.arena.racks);
    this.#crowd = hasClaques ? new Crowd() : undefined;
    this.#sun.position.set(-6, 12, 9);
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(1024);
    Object.assign(this.#sun.shadow.camera, { left: -9, right: 9, top: 9, bottom: -9, far: 32 });
    this.scene.background = new THREE.Color(this.#setting.sky);
    this.scene.add(this.#sun, this.#dusk, this.#limelight, this.#limelight.target);
    this.scene.add(this.#setting.root, this.#racks.root, this.#sprites.mesh);
    this.scene.add(...this.#duelists.map(({ root }) => root));
    if (this.#crowd) this.scene.add(this.#crowd.root);
    this.pass([], 0, 0);
  }

  /** Frames them afresh, for a picture of another shape. */
  refit() {
    this.camera.cut();
    this.pass([], 0, 0);
  }

  /** Where a duelist's head is in the picture, from 0 to 1 across and down. */
  headOf(seat: 0 | 1, above: number) {
    const { x, z } = this.#duelists[seat].position;
    const seen = new THREE.Vector3(x, 2 + above, z).project(this.camera.lens);
    return { x: (seen.x + 1) / 2, y: (1 - seen.y) / 2 };
  }

  pass(events: Told[], elapsed_ms: number, played_ms: number) {
    const { fighters, commentary, time_ms } = this.bout;
    const beat: Beat = {
      played_ms,
      time_ms: (this.#time_ms += played_ms),
      won_ms: commentary.won && time_ms - commentary.won.time_ms,
      camera: this.camera.lens.position,
      sprites: this.#sprites,
    };
    for (const event of events) this.#react(event);
    this.#frame(elapsed_ms);
    this.#sprites.clear();
    this.#crowd?.show(fighters, beat);
    this.#setting.fires.forEach((at, which) => {
      const flicker = Math.sin(beat.time_ms / 70 + which * 2) * Math.sin(beat.time_ms / 113);
      const turn = flicker * 0.15;
      this.#sprites.add("glow", at, 2, { colour: "#ff8a2a", shine: 1, opacity: 0.55, nearer: 0.6 });
      this.#sprites.add("flame", at, 0.66 + flicker * 0.08, { colour: "#ff8a2a", turn });
      this.#sprites.add("flame", at, 0.36, { colour: "#fff0a0", turn: -turn });
    });
    this.#racks.show(fighters, beat);
    for (const seat of SEATS)
      this.#duelists[seat].show(fighters[seat], fighters[across(seat)], beat);
    this.#specks.show(played_ms, this.#sprites);
  }

  /** The camera and the lights, which close in while a blow could end it. */
  #frame(elapsed_ms: number) {
    const { fighters, commentary, source, arena, countLeft_ms } = this.bout;
    const [a, b] = pair((seat) =>
      commentary.won ? this.#duelists[seat].position : onFloor(fighters[seat].at),
    );
    const isTense = commentary.won !== undefined || fighters.some((one) => one.finish_left_ms);
    const isStill = prefersStillness();
    // A player has to see the rack that her claque is sending her to.
    const also = source.players.flatMap((seat) => {
      const { audience, weapon, at } = fighters[seat];
      const racks = arena.racks.filter((rack) => rack.weapon === audience?.wish);
      const places = racks.map((rack) => onFloor(rack.at));
      places.sort((p, q) => p.distanceTo(onFloor(at)) - q.distanceTo(onFloor(at)));
      return isTense || weapon === audience?.wish ? [] : places.slice(0, 1);
    });
    const opening = isStill ? 0 : (countLeft_ms / COUNT_MS) ** 2 * 0.9;
    const distance = commentary.won ? 0.84 : 1 + opening;
    // The stick goes by the floor, so a player's camera must not swing far.
    const swing = isStill ? 0 : source.players.length > 0 && !commentary.won ? 0.35 : 0.8;
    // The result covers half of the picture, and the other half is the winner's.
    const winner = this.isCovered && commentary.won && (commentary.won.seat ? b : a);
    const [from, to] = winner ? [winner, winner] : [a, b];
    const isFinish = commentary.won !== undefined && !this.isCovered && !isStill;
    const shot = { swing, isFinish, distance, also, isAside: this.isCovered };
    this.camera.follow(from, to, shot, elapsed_ms);

    this.#drama += (Number(isTense) - this.#drama) * easing(elapsed_ms, 220);
    this.#sun.intensity = lerp(2.1, 0.55, this.#drama);
    this.#dusk.intensity = lerp(1.45, 0.7, this.#drama);
    const { position, target } = this.#limelight;
    target.position.lerpVectors(a, b, 0.5);
    position.set(0, 10, 5).add(target.position);
    this.#limelight.angle = Math.atan((a.distanceTo(b) / 2 + 2.1) / 11);
    this.#limelight.intensity = this.#drama * 2.7;
  }

  #react(event: Told) {
    if (!("who" in event) || !event.who) return;
    const seat = this.bout.commentary.seatOf(event.who);
    const [own, other] = [this.#duelists[seat], this.#duelists[across(seat)]];
    const between = other.position.clone().lerp(own.position, 0.22).setY(1.15);
    const shake = (metres: number) => prefersStillness() || this.camera.shake(metres);
    if (event.type === "attacked" && event.result === "hit") {
      const force = event.heavy ? 1.4 : 0.95;
      other.flash();
      this.#specks.throw("burst", between, "#ff6a3d", force * 1.2);
      this.#specks.throw("burst", between, "#fff6c9", force * 0.75);
      this.#specks.throw("sparks", between, "#ffd84d", force);
      shake(force * 0.1);
    } else if (event.type === "attacked" && event.result === "blocked") {
      own.jar();
      this.#specks.throw("shock", between, "#d6f0ff", 0.8);
      this.#specks.throw("sparks", between, "#ffffff", 0.8);
      shake(0.04);
    } else if (event.type === "stage" && event.action === "dodge" && event.stage === "commit") {
      this.#specks.throw("dust", own.position.clone().setY(0.2), "#f7e0bd");
    } else if (event.type === "feinted") {
      own.feint(this.bout.fighters[seat]);
      this.#specks.throw("dust", own.position.clone().setY(0.2), GUILE, 0.7);
    } else if (event.type === "armed" || event.type === "finish_opened") {
      this.#specks.throw("sparks", own.head, "#ffe9a8");
    } else if (event.type === "won") {
      this.#specks.throw("sparks", between, "#fff6c9", 1.6);
    } else if (event.type === "stage" && event.action === "triumph" && event.stage === "recover") {
      for (const colour of [TEAM_COLOURS[seat], "#ffc84a", "#fff6e8"]) {
        this.#specks.throw("confetti", own.position.clone().setY(2), colour);
      }
    }
  }

  free() {
    dispose(this.scene);
    this.#sun.dispose();
    this.#atlas.dispose();
  }
}
