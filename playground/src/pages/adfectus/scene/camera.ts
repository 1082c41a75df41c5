import * as THREE from "three";
import { clamp, easing } from "./model";

/** How it frames the match. */
export interface Shot {
  /** How far it may swing round to see them from the side, in radians. */
  swing: number;
  /** Whether to cut to the side from which both are seen best, however far round that is. */
  isFinish: boolean;
  /** Below 1 is closer, and above it wider. */
  distance: number;
  /** Other places that should be in the picture. */
  also: THREE.Vector3[];
  /** Whether to leave the left of a wide picture to a menu. */
  isAside: boolean;
}

const FIELD = 36;
/** Further to one side, it would be among the spectators. */
const WINGS = 6;

/** The angle that sees them most nearly side on, from a place that is not among the spectators. */
function bestSide(sideOn: number, middle: THREE.Vector3, distance: number) {
  const reach = (wing: number) => Math.asin(clamp((wing - middle.x) / distance, -1, 1));
  const [one, other] = [sideOn, sideOn - Math.sign(sideOn) * Math.PI].map((angle) => {
    const yaw = clamp(angle, reach(-WINGS), reach(WINGS));
    return { yaw, miss: Math.abs(yaw - angle) };
  });
  return one && other && other.miss < one.miss ? other.yaw : (one?.yaw ?? 0);
}

/** Keeps both duelists in view from the open side, with the balcony behind them. */
export class Camera {
  readonly lens = new THREE.PerspectiveCamera(FIELD, 16 / 9, 0.5, 160);
  #target = new THREE.Vector3();
  #distance = 0;
  #yaw = 0;
  #rise = 0;
  #aside = 0;
  #shake = 0;
  #wasFinish = false;

  /** Makes it jump to its next framing. */
  cut() {
    this.#distance = 0;
  }

  shake(metres: number) {
    this.#shake = Math.max(this.#shake, metres);
  }

  follow(a: THREE.Vector3, b: THREE.Vector3, shot: Shot, elapsed_ms: number) {
    const isCut = this.#distance === 0 || (shot.isFinish && !this.#wasFinish);
    this.#wasFinish = shot.isFinish;

    const share = (lag_ms: number) => (isCut ? 1 : easing(elapsed_ms, lag_ms));
    // Of the two angles that see them side on, the one nearer to where it is.
    const sideOn = Math.atan2(a.z - b.z, b.x - a.x);
    const nearest = sideOn - Math.round((sideOn - this.#yaw) / Math.PI) * Math.PI;

    const bounds = new THREE.Box3().setFromPoints([a, b, ...shot.also]);
    const { x: wide, z: deep } = bounds.getSize(new THREE.Vector3());
    const slope = Math.tan(THREE.MathUtils.degToRad(FIELD / 2));
    const toFit = (Math.hypot(wide, deep * 0.5) / 2 + 1.5) / (slope * this.lens.aspect);
    const distance = Math.max((9.4 + deep * 0.85) * shot.distance, toFit + deep / 2);
    this.#target.lerp(bounds.getCenter(new THREE.Vector3()).setY(1.25), share(260));
    this.#distance += (distance - this.#distance) * share(380);

    if (!shot.isFinish) {
      this.#yaw += (clamp(nearest, -shot.swing, shot.swing) - this.#yaw) * share(480);
    } else if (isCut) this.#yaw = bestSide(sideOn, this.#target, distance);

    // It rises when one would hide the other.
    this.#rise += (0.27 + 0.22 * Math.sin(nearest - this.#yaw) ** 2 - this.#rise) * share(480);
    const offset = new THREE.Vector3(Math.sin(this.#yaw), this.#rise, Math.cos(this.#yaw));
    const { position } = this.lens;
    position.copy(this.#target).addScaledVector(offset, this.#distance);
    position.x = clamp(position.x, -WINGS, WINGS);
    this.lens.lookAt(this.#target);
    this.#aside += ((shot.isAside && this.lens.aspect > 1.5 ? 0.2 : 0) - this.#aside) * share(300);
    this.lens.rotateY(this.#aside);
    this.#shake *= 1 - easing(elapsed_ms, 90);
    position.y += Math.sin(Math.log(this.#shake + 1e-9) * 9) * this.#shake;
    this.lens.updateMatrixWorld();
  }
}
