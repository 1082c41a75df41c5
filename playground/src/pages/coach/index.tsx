import { useEffect } from "preact/hooks";
import CoachApp from "./CoachApp";
import { Install, offerInstallation } from "./Install";

export default function Page() {
  useEffect(offerInstallation, []);
  return (
    <div class="tutor-page">
      <h1 class="unseen">Coach</h1>
      <CoachApp extras={<Install />} />
    </div>
  );
}
