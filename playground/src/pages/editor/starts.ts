import bridge from "../../../../crates/camarade-games/scenarios/bridge.toml?raw";
import duel from "../../../../crates/camarade-games/scenarios/duel.toml?raw";
import maximus from "../../../../crates/camarade-games/scenarios/maximus.toml?raw";
import maximusYarn from "../../../../crates/camarade-games/scenarios/maximus.yarn?raw";
import circle from "../../../../crates/camarade-games/scenarios/perfect-circle.toml?raw";
import smile from "../../../../crates/camarade-games/scenarios/smile-simulation.toml?raw";
import village from "../../../../crates/camarade-games/scenarios/village.toml?raw";
import party from "./party.toml?raw";

export interface Start {
  /** Names its downloads, and its draft in storage: changing or dropping one strands that draft. */
  key: string;
  title: string;
  text: string;
  /** The other files that it names. */
  files?: Record<string, string>;
}

export const STARTS: [Start, ...Start[]] = [
  { key: "supper", title: "Supper by the river", text: party },
  { key: "bridge", title: "The bridge", text: bridge },
  { key: "duel", title: "The duel", text: duel },
  { key: "perfect-circle", title: "Perfect Circle", text: circle },
  { key: "village", title: "The village", text: village },
  { key: "smile-simulation", title: "The smile simulation", text: smile },
  {
    key: "maximus",
    title: "Maximus at the gate",
    text: maximus,
    files: { "maximus.yarn": maximusYarn },
  },
];

export const fileOf = (start: Start) => `${start.key}.toml`;
