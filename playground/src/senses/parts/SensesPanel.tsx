import { useId, useRef, useState } from "preact/hooks";
import type { Device, Senses, Status } from "../types";
import { useSense, useStatuses } from "./hooks";
import "./parts.css";

const DEVICES = {
  camera: {
    label: "Camera",
    cost: "Loads 9 MB from this site.",
    icon: "M5,7H13Q15,7 15,9V15Q15,17 13,17H5Q3,17 3,15V9Q3,7 5,7ZM15,11L21,8V16L15,13",
  },
  microphone: {
    label: "Microphone",
    cost: "Loads 60 MB from this site and Hugging Face.",
    icon: "M9,6a3,3 0 0 1 6,0V11a3,3 0 0 1 -6,0ZM5.5,11a6.5,6.5 0 0 0 13,0M12,18V21",
  },
};

interface SwitchProps {
  senses: Senses;
  device: Device;
  status: Status;
  /** What it is doing, once it is on. */
  doing: string;
}

function Switch({ senses, device, status, doing }: SwitchProps) {
  const id = useId();
  const { label, cost, icon } = DEVICES[device];
  const isOn = status.state !== "off" && status.state !== "failed";
  const note = {
    off: cost,
    failed: "Off. Switch it on to try again.",
    asking: "Waiting for your permission…",
    loading: status.state === "loading" && status.progress >= 0.99 ? "Starting…" : "Loading…",
    on: doing,
  }[status.state];
  return (
    <div class="senses-device" data-device={device} data-state={status.state}>
      <button
        type="button"
        role="switch"
        aria-checked={isOn}
        aria-label={label}
        aria-describedby={id}
        onClick={() => (isOn ? senses.switchOff(device) : void senses.switchOn(device))}
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={icon} />
        </svg>
        <span>
          <b>{label}</b>
          <small id={id}>{note}</small>
        </span>
        <i />
      </button>
      {status.state === "loading" && (
        <progress value={status.progress} aria-label={`Loading the ${device}'s models`} />
      )}
      {status.state === "failed" && <p role="alert">{status.message}</p>}
    </div>
  );
}

/** A switch for each device, with its progress and whatever went wrong. */
export function SensesPanel({ senses }: { senses: Senses }) {
  const { camera, microphone } = useStatuses(senses);
  const folder = useRef<HTMLInputElement>(null);
  const [isSpeaking, setSpeaking] = useState(false);
  const [unheard, setUnheard] = useState(0);
  useSense(senses, "speech_start", () => setSpeaking(true));
  useSense(senses, "speech_end", () => {
    setSpeaking(false);
    setUnheard((count) => count + 1);
  });
  useSense(senses, "words", () => setUnheard((count) => count - 1));
  useSense(senses, "status", ({ device }) => {
    if (device !== "microphone") return;
    setSpeaking(false);
    setUnheard(0);
  });
  const hearing = isSpeaking
    ? "Hearing you…"
    : unheard > 0
      ? "Making out the words…"
      : "Listening.";

  function takeFolder(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) void senses.switchOn("microphone", files);
  }

  return (
    <div class="senses-panel" role="group" aria-label="Camera and microphone">
      <Switch senses={senses} device="camera" status={camera} doing="Watching." />
      <Switch senses={senses} device="microphone" status={microphone} doing={hearing} />
      <p>
        No picture or sound leaves this page.{" "}
        {(microphone.state === "off" || microphone.state === "failed") && (
          <button type="button" onClick={() => folder.current?.click()}>
            Load the speech model from a folder
          </button>
        )}
      </p>
      <input
        ref={folder}
        type="file"
        hidden
        {...{ webkitdirectory: true }}
        onChange={(event) => takeFolder(event.currentTarget)}
      />
    </div>
  );
}
