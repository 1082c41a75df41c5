import { type Look, Portrait } from "../../art";
import { type Point, svg } from "../../art/svg";
import type { Moment } from "./moment";
import { percent, signed, spaced } from "./words";

interface Props {
  moment: Moment;
  look: (who: string) => Look;
  onPerson: (who: string) => void;
  onTie: (from: string, to: string) => void;
}

const SIZE = 400;
/** One or two stand in a row, which needs less. */
const heightFor = (count: number) => (count > 2 ? SIZE : SIZE / 2);
const RING = 152;
/** A weaker bond is not drawn. */
const FAINTEST = 0.5;

function placeOf(index: number, count: number): Point {
  const angle = 2 * Math.PI * (index / count - (count === 2 ? 0.25 : 0));
  const reach = count > 1 ? RING : 0;
  // With an odd number, nobody is at the bottom, so the ring sits lower.
  return [
    SIZE / 2 + reach * Math.sin(angle),
    heightFor(count) / 2 + (count % 2) * 10 - reach * Math.cos(angle),
  ];
}

/** An arrow that bows to its right, so that the two ways between a pair lie apart. */
function arrow([x1, y1]: Point, [x2, y2]: Point, gap: number) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  const at = (along: number, aside: number): Point => [
    x1 + dx * along - dy * aside,
    y1 + dy * along + dx * aside,
  ];
  const [start, bow, end] = [at(gap, 7), at(length / 2, 7 + length / 14), at(length - gap - 9, 8)];
  const turn = (Math.atan2(end[1] - bow[1], end[0] - bow[0]) * 180) / Math.PI;
  return {
    d: svg`M${start[0]},${start[1]}Q${bow[0]},${bow[1]} ${end[0]},${end[1]}`,
    tip: svg`translate(${end[0]} ${end[1]}) rotate(${turn})`,
    middle: at(length / 2, 7 + length / 28),
  };
}

/** Sign shows in the dashes and the tip, and strength in the width. Her own bonds have numbers. */
export function Sociogram({ moment: { people, ties, mind }, look, onPerson, onTie }: Props) {
  const height = heightFor(people.length);
  const isCrowded = people.length > 6;
  const radius = isCrowded ? 27 : 36;
  const place = (who: string) =>
    placeOf(
      people.findIndex(({ key }) => key === who),
      people.length,
    );
  const nameOf = (who: string) => people.find(({ key }) => key === who)?.name;
  const drawn = ties
    .map((tie) => ({ ...tie, isHers: tie.from === mind?.who }))
    .filter(({ seen }) => Math.abs(seen) >= FAINTEST)
    .sort((a, b) => Number(a.isHers) - Number(b.isHers));
  return (
    <div>
      <div class={`sociogram ${isCrowded ? "is-crowded" : ""}`} role="group" aria-label="Sociogram">
        {/* The table of bonds says the same, to keyboards and screen readers. */}
        <svg viewBox={`0 0 ${SIZE} ${height}`} aria-hidden>
          {drawn.map(({ from, to, seen, isHers }) => {
            const { d, tip, middle } = arrow(place(from), place(to), radius + 4);
            const width = (1 + 0.7 * Math.sqrt(Math.abs(seen))) * (isCrowded ? 0.45 : 1);
            return (
              <g
                key={`${from}\n${to}`}
                class={`tie ${seen < 0 ? "is-minus" : ""} ${isHers ? "is-hers" : ""}`}
                onClick={() => onTie(from, to)}
              >
                <title>{`${nameOf(from) ?? ""} → ${nameOf(to) ?? ""}: ${signed(seen, 1)}`}</title>
                <path class="tie-reach" d={d} />
                <path class="tie-line" d={d} stroke-width={width} />
                <path
                  class="tie-tip"
                  d={seen < 0 ? "M1,-6H5V6H1Z" : "M-2,-5L8,0L-2,5Z"}
                  transform={`${tip} scale(${0.8 + width / 10})`}
                />
                {isHers && (
                  <g transform={`translate(${middle.join(" ")})`}>
                    <rect x="-19" y="-11" width="38" height="22" rx="10" />
                    <text y="5">{signed(seen, 0)}</text>
                  </g>
                )}
              </g>
            );
          })}
        </svg>
        {people.map(({ key, name, expression, roles }) => {
          const [x, y] = place(key);
          return (
            <button
              key={key}
              type="button"
              class={`person ${y < height / 2 - 1 ? "is-high" : ""}`}
              title={name}
              aria-pressed={key === mind?.who}
              style={{
                left: percent(x / SIZE),
                top: percent(y / height),
                width: percent((2 * radius) / SIZE),
              }}
              onClick={() => onPerson(key)}
            >
              <Portrait look={look(key)} pose={{ expression }} />
              <span>{[name, ...roles.map(spaced)].join(", ")}</span>
            </button>
          );
        })}
      </div>
      <p class="legend soft small">
        <span>
          <svg class="tie is-hers" viewBox="0 -7 40 14" aria-hidden>
            <path class="tie-line" d="M0,0H30" stroke-width="3" />
            <path class="tie-tip" d="M28,-5L38,0L28,5Z" />
          </svg>
          likes
        </span>
        <span>
          <svg class="tie is-hers is-minus" viewBox="0 -7 40 14" aria-hidden>
            <path class="tie-line" d="M0,0H32" stroke-width="3" />
            <path class="tie-tip" d="M33,-6H37V6H33Z" />
          </svg>
          dislikes
        </span>
        <span>thicker is stronger</span>
      </p>
    </div>
  );
}
