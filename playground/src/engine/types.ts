type UnitNumber =
  | 1
  | 2
  | 4
  | 5
  | 6
  | 7
  | 9
  | 10
  | 12
  | 14
  | 15
  | 16
  | 17
  | 18
  | 20
  | 22
  | 23
  | 24
  | 25
  | 26
  | 34
  | 43
  | 45;

type BalloonMotion = "scale" | "bounce" | "pendulum" | "drift" | "palpitate" | "wave" | "chaotic";

/** The parts of the engine's expression data that the art reads. */
export interface Expression {
  action_units: Record<`AU${UnitNumber}`, number>;
  posture: Record<
    "lean" | "spine" | "shoulders" | "arms" | "head_up" | "head_right" | "tension" | "breath",
    number
  >;
  gaze: { weight: number; right: number; up: number };
  balloon: {
    shape:
      | "rectangle"
      | "round"
      | "burst"
      | "oval"
      | "angular"
      | "wavy"
      | "spiked"
      | "rounded"
      | "cloud"
      | "drooping";
    colour: string;
    text_colour: string;
    entrance: BalloonMotion;
    exit: BalloonMotion;
    text_animation: "appear" | "jump" | "swing" | "fade" | "jitter" | "warp" | "shake";
    speed: number;
  };
}
