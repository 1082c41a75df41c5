import type { ComponentChildren } from "preact";
import { capital } from "../../engine/words";
import type { Bout } from "./match/bout";
import { TALLIED } from "./match/commentary";
import { SEATS } from "./match/conditions";

/** Who won, and how each fought. */
export function Ending({ bout, children }: { bout: Bout; children: ComponentChildren }) {
  const { fighters, commentary, isStaged } = bout;
  const { won, tallies } = commentary;
  const counts = TALLIED.filter(
    (count) => (count !== "feints" || isStaged) && (count !== "wishes" || fighters[0].claque),
  );
  return (
    <section class="panel paper stack" aria-label="The result">
      <h2 aria-live="polite">
        {won ? `${fighters[won.seat].name} wins` : "The recording ends here"}
      </h2>
      {won && (
        <p class="soft">
          {won.onPoints ? "At the last bell" : "With a finishing blow"}, after{" "}
          {Math.round(won.time_ms / 1000)} seconds.
        </p>
      )}
      <table class="duel-tally">
        <thead>
          <tr>
            <td />
            {counts.map((count) => (
              <th key={count}>{capital(count)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => (
            <tr key={seat}>
              <th>{fighters[seat].name}</th>
              {counts.map((count) => (
                <td key={count}>{tallies[seat][count]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">{children}</div>
    </section>
  );
}
