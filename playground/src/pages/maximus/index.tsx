import { useState } from "preact/hooks";
import { loadYarn } from "../../engine/load";
import { useAddress } from "../../shell/address";
import { Await } from "../../ui";
import { Talk } from "./Talk";
import "./maximus.css";

export default function Page() {
  const asked = useAddress().query.get("seed") ?? "";
  const [seed] = useState(() =>
    /^\d{1,9}$/.test(asked) ? Number(asked) : Math.floor(Math.random() * 1e6),
  );
  return (
    <div class="page">
      <h1>Maximus at the gate</h1>
      <Await load={loadYarn}>
        {({ Playthrough }) => <Talk Engine={Playthrough} firstSeed={seed} />}
      </Await>
    </div>
  );
}
