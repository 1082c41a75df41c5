import { clamp } from "../../art/maths";
import { percent } from "./words";

/** A bar from the left, for 0 to 1; or, if `isSigned`, from the middle, hatched when below 0. */
export function Bar({ share, isSigned }: { share: number; isSigned?: boolean | undefined }) {
  const width = clamp(Math.abs(share)) / (isSigned ? 2 : 1);
  const left = !isSigned ? 0 : share < 0 ? 0.5 - width : 0.5;
  return (
    <span class={`bar ${isSigned ? "is-signed" : ""}`} aria-hidden>
      <span
        class={share < 0 ? "is-minus" : ""}
        style={{ left: percent(left), width: percent(width) }}
      />
    </span>
  );
}

interface Props {
  label: string;
  text: string;
  share: number;
  isSigned?: boolean;
  onClick: () => void;
}

/** A value that can be asked about. */
export function Meter({ label, text, share, isSigned, onClick }: Props) {
  return (
    <button type="button" class="meter askable" onClick={onClick}>
      <span title={label}>{label}</span> <Bar share={share} isSigned={isSigned} /> <b>{text}</b>
    </button>
  );
}
