import { FEELING_WORDS, signed } from "../../engine/words";
import { Face } from "./Face";
import type { Run } from "./runner/jobs";

interface Props {
  run: Run;
  /** The run to mark differences from. */
  against?: Run | undefined;
}

function Shift({ from, to }: { from: number | undefined; to: number }) {
  const shift = Math.round(to) - Math.round(from ?? to);
  if (shift === 0) return null;
  return (
    <small class={`editor-shift ${shift > 0 ? "up" : "down"}`}>
      <span aria-hidden>{shift > 0 ? "▲" : "▼"}</span>
      <span class="unseen">{shift > 0 ? " up " : " down "}</span>
      {Math.abs(shift)}
    </small>
  );
}

const memberIn = (run: Run | undefined, key: string) =>
  run?.members.find((member) => member.key === key);

/** Everyone's face and position at the end. */
export function LineUp({ run, against }: Props) {
  return (
    <ul class="editor-lineup">
      {run.members.map(({ key, name, emotion, position }) => (
        <li key={key}>
          <Face who={key} emotion={emotion} />
          <b>{name}</b>
          <small class="soft">{FEELING_WORDS[emotion]}</small>
          {position !== undefined && (
            <span>
              <span class="unseen">position </span>
              {Math.round(position)}%{" "}
              <Shift from={memberIn(against, key)?.position} to={position} />
            </span>
          )}
        </li>
      ))}
      {run.membersLeftOut > 0 && (
        <li class="soft">and {run.membersLeftOut.toLocaleString("en")} more</li>
      )}
    </ul>
  );
}

/** Everyone's attraction to each of the others, at the end. */
export function Bonds({ run, against, caption }: Props & { caption: string }) {
  return (
    <div class="editor-bonds" role="group" aria-label={caption} tabIndex={0}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            <td />
            {run.members.map(({ key, name }) => (
              <th key={key} scope="col">
                <Face who={key} emotion="neutral" />
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {run.members.map(({ key, name, attraction }) => (
            <tr key={key}>
              <th scope="row">
                <span>{name}</span>
              </th>
              {run.members.map((other) => {
                const value = attraction.get(other.key);
                if (value === undefined) return <td key={other.key} />;
                const tint = `${value < 0 ? "var(--rose)" : "var(--magic)"} ${Math.min(100, 10 + 2 * Math.abs(value))}%`;
                return (
                  <td
                    key={other.key}
                    style={{ background: `color-mix(in srgb, ${tint}, var(--paper))` }}
                  >
                    {signed(value)}
                    <Shift from={memberIn(against, key)?.attraction.get(other.key)} to={value} />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
