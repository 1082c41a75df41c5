import type { Ballot, Board } from "camarade/games";
import { useMemo } from "preact/hooks";
import { signed } from "../../../engine/words";
import { PORTAL, Stage, Temple } from "../../../art";
import { radians, times } from "../../../art/maths";
import { GOLD, INK, type Point, sparkle, svg } from "../../../art/svg";
import { useNarrow } from "../../../ui";
import { MEMBERS, YOU, nameOf } from "../game/company";
import type { Shown, Sitting } from "../game/sitting";
import { ANVIL, LAYOUTS, type Layout, placeOf } from "../game/staging";
import type { Turn } from "../game/turn";
import { Stone } from "./Gem";
import "./scene.css";

const at = ([x, y]: Point) => svg`translate(${x} ${y})`;

/** The portal's sockets, along the top of its ring. Each keeps its place as the others fill. */
function socketsOf({ needs, placed }: Board) {
  const all = [
    ...placed.map((gem) => ({ gem, isFilled: true })),
    ...needs.map((gem) => ({ gem, isFilled: false })),
  ].sort((a, b) => a.gem.subject - b.gem.subject);
  const apart = Math.min(30, 270 / all.length);
  return all.map((socket, index) => {
    const angle = radians((index - (all.length - 1) / 2) * apart);
    const reach = PORTAL.radius + 22;
    const place: Point = [PORTAL.x + Math.sin(angle) * reach, PORTAL.y - Math.cos(angle) * reach];
    return { ...socket, place };
  });
}

function Backdrop({ board }: { board: Board }) {
  const charge = board.placed.length / (board.placed.length + board.needs.length);
  return (
    <>
      <Temple charge={charge} />
      {socketsOf(board).map(({ gem, isFilled, place }, index) => (
        <g key={index} transform={at(place)}>
          <circle
            r="35"
            fill={isFilled ? "#eafff8" : "#1c1333"}
            stroke={isFilled ? GOLD : "#b7a6dc"}
            stroke-width={isFilled ? 7 : 3}
            stroke-dasharray={isFilled ? undefined : "7 6"}
          />
          <g opacity={isFilled ? 1 : 0.8}>
            <Stone gem={gem} />
          </g>
        </g>
      ))}
      <g transform={at([ANVIL.x, ANVIL.y])} stroke={INK} stroke-width="3" stroke-linejoin="round">
        <path d="M-26,78H26L34,128L54,140V152H-54V140L-34,128Z" fill="#8f7bb8" />
        <path d="M-66,56H66Q60,84 26,88H-26Q-60,84 -66,56Z" fill="#c98a35" />
        <ellipse cy="56" rx="66" ry="11" fill={GOLD} />
      </g>
    </>
  );
}

const SPARKS = times(10, (index) => {
  const [angle, reach] = [radians(index * 36), index % 2 ? 62 : 84];
  return sparkle(Math.cos(angle) * reach, Math.sin(angle) * reach, index % 2 ? 7 : 12);
}).join("");

/** The gem on the anvil, as the step goes. The style sheet moves it by its phase. */
function Work({ turn, board, layout }: { turn: Turn; board: Board; layout: Layout }) {
  const { phase, step } = turn;
  const isMade = phase === "made" || phase === "placed";
  const gem = isMade ? step.result : step.gem;
  const offsets = step.action === (isMade ? "split" : "merge") ? [-22, 22] : [0];
  const socket = socketsOf(board).findLast((it) => it.isFilled && it.gem.name === gem.name);
  const [x, y] = socket?.place ?? [ANVIL.x, ANVIL.y];
  return (
    <>
      {turn.phase === "work" &&
        turn.workers.map((who) => {
          const [fromX, feet] = placeOf(layout, who);
          const hand = fromX + Math.sign(ANVIL.x - fromX) * 70 * layout.scale;
          const d = svg`M${hand},${feet - 130 * layout.scale}Q${(hand + ANVIL.x) / 2},${ANVIL.y - 70} ${ANVIL.x},${ANVIL.y}`;
          return <path key={who} class="beam" d={d} />;
        })}
      <g transform={at([ANVIL.x, ANVIL.y])}>
        <g
          key={phase}
          class={`work work-${phase}`}
          style={{ "--to": `${x - ANVIL.x}px ${y - ANVIL.y}px` }}
        >
          {(isMade || phase === "shattered") && <path class="sparks" d={SPARKS} />}
          <g class="work-gems">
            {offsets.map((offset) => (
              <g key={offset} transform={`scale(1.6) translate(${offset} 0)`}>
                <Stone gem={gem} />
              </g>
            ))}
            {phase === "shattered" && <path class="crack" d="M6,-44L-10,-12L12,4L-8,44" />}
          </g>
        </g>
      </g>
    </>
  );
}

const BALLOT_MARKS: Record<Ballot, { d: string; fill: string }> = {
  agree: { d: "M-8,1L-2,7L8,-6", fill: "#7fe3d0" },
  join: { d: "M-8,0H8M0,-8V8", fill: GOLD },
  disagree: { d: "M-6,-6L6,6M6,-6L-6,6", fill: "#ff9d94" },
};

/** Names at their feet, with how each voted. */
function Plates({ shown, layout }: { shown: Shown; layout: Layout }) {
  return MEMBERS.map((who) => {
    const [x, feet] = placeOf(layout, who);
    const ballot = shown.turn && shown.ballots[who];
    const shift = shown.companions.find(({ key }) => key === who)?.shift;
    return (
      <g key={who} transform={at([x, 0])}>
        <text class={who === YOU ? "plate plate-you" : "plate"} y="686">
          {nameOf(who)}
        </text>
        {ballot && (
          <g transform={`translate(0 ${feet - 26}) scale(1.3)`}>
            <g class="token">
              <circle r="16" fill={BALLOT_MARKS[ballot].fill} />
              <path d={BALLOT_MARKS[ballot].d} fill="none" />
            </g>
          </g>
        )}
        {shift && (
          <g transform={at([0, feet - 90 * layout.scale])}>
            <g key={shift.time_ms} class={shift.delta > 0 ? "shift shift-up" : "shift shift-down"}>
              <rect x="-54" y="-21" width="108" height="42" rx="21" />
              <text y="10">{signed(shift.delta)} ♥</text>
            </g>
          </g>
        )}
      </g>
    );
  });
}

export function Scene(props: { sitting: Sitting; shown: Shown; isStill: boolean }) {
  const { sitting, shown, isStill } = props;
  const layout: Layout = LAYOUTS[useNarrow() ? "narrow" : "wide"];
  // The scenery is large, so it is drawn again only when the portal changes.
  const portal = JSON.stringify({ ...shown.board, gems: [] });
  const backdrop = useMemo(() => <Backdrop board={JSON.parse(portal) as Board} />, [portal]);
  return (
    <div class={isStill ? "circle-scene framed still" : "circle-scene framed"}>
      <Stage
        label="You and four alchemists, before a portal in a temple"
        view={layout.view}
        backdrop={backdrop}
        frame={() => sitting.frame(layout)}
      >
        {shown.turn && <Work turn={shown.turn} board={shown.board} layout={layout} />}
        <Plates shown={shown} layout={layout} />
      </Stage>
    </div>
  );
}
