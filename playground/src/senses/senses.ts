import { watch } from "./face/camera";
import { listen } from "./hearing/microphone";
import { openVoice } from "./speaking";
import { Trouble, failureOf } from "./trouble";
import type { Descriptor, Device, Events, Senses, Sight, SpeechModel, Status } from "./types";

const WANTS: Record<Device, MediaStreamConstraints> = {
  camera: { video: { width: 640, height: 480, facingMode: "user" } },
  microphone: { audio: { channelCount: 1, echoCancellation: true, noiseSuppression: true } },
};

/** A voice is still in the room, and in the sound card, for a moment after it ends. */
const ECHO_MS = 300;

/** Senses that are switched off. Nothing is asked for or fetched before `switchOn`. */
export function createSenses(): Senses {
  const statuses: Record<Device, Status> = {
    camera: { state: "off" },
    microphone: { state: "off" },
  };
  const switches: Partial<Record<Device, AbortController>> = {};
  // A listener that throws is reported, and disturbs neither the others nor the device.
  const events = new EventTarget();
  const covers = new Set<object>();
  let camera: { stream: MediaStream; describe(count: number): Promise<Descriptor[]> } | undefined;
  let sight: Sight | undefined;
  /** When her voice was last heard, which is never over while she speaks. */
  let spoke_ms = -Infinity;

  function emit<Name extends keyof Events>(name: Name, detail: Events[Name]) {
    events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  function setStatus(device: Device, status: Status) {
    statuses[device] = status;
    emit("status", { device, status });
  }

  function stop(device: Device, status: Status) {
    switches[device]?.abort();
    switches[device] = undefined;
    if (device === "camera") camera = sight = undefined;
    else spoke_ms = -Infinity;
    setStatus(device, status);
  }

  function coverEars() {
    const cover = {};
    covers.add(cover);
    return () => void setTimeout(() => covers.delete(cover), ECHO_MS);
  }

  async function start(device: Device, signal: AbortSignal, speechModel?: SpeechModel) {
    const whileOn =
      <Input extends unknown[]>(act: (...input: Input) => void) =>
      (...input: Input) => {
        if (!signal.aborted) act(...input);
      };
    const onError = whileOn((error: unknown) => stop(device, failureOf(device, error)));
    const onProgress = whileOn((fraction: number) => {
      const [before, progress] = [statuses[device], Math.floor(fraction * 100) / 100];
      if (before.state !== "loading" || progress > before.progress)
        setStatus(device, { state: "loading", progress });
    });

    try {
      if (!("mediaDevices" in navigator)) throw new Trouble("unsupported");
      const stream = await navigator.mediaDevices.getUserMedia(WANTS[device]);
      for (const track of stream.getTracks()) {
        if (signal.aborted) track.stop();
        signal.addEventListener("abort", () => track.stop());
        track.onended = () => onError(new Trouble("missing", "It was unplugged, or taken away."));
      }
      signal.throwIfAborted();
      onProgress(0);
      const shared = { signal, onProgress, onError };
      if (device === "camera") {
        const { describe } = await watch(stream, {
          ...shared,
          onSight: whileOn((seen: Sight) => emit("sight", (sight = seen))),
          hasSpokenSince: (time_ms) => spoke_ms >= time_ms,
        });
        signal.throwIfAborted();
        camera = { stream, describe };
      } else {
        const mark = (name: "speech_start" | "speech_end") =>
          whileOn(() => {
            spoke_ms = name === "speech_start" ? Infinity : performance.now();
            emit(name, undefined);
          });
        const onWords = whileOn((words: Events["words"]) => emit("words", words));
        const [onStart, onEnd] = [mark("speech_start"), mark("speech_end")];
        await listen(
          stream,
          { ...shared, speechModel, onStart, onEnd, onWords },
          () => covers.size > 0,
        );
        signal.throwIfAborted();
      }
      setStatus(device, { state: "on" });
    } catch (error) {
      onError(error);
    }
  }

  const voice = openVoice(coverEars);

  return {
    ...voice,
    coverEars,
    status: (device) => statuses[device],
    sight: () => sight,
    picture: () => camera?.stream,
    describe: (count = 3) => camera?.describe(count) ?? Promise.resolve([]),
    switchOff: (device) => stop(device, { state: "off" }),

    async switchOn(device, speechModel) {
      if (switches[device]) return;
      const { signal } = (switches[device] = new AbortController());
      setStatus(device, { state: "asking" });
      await start(device, signal, speechModel);
    },

    on(name, listener) {
      const call = (event: Event) => listener((event as CustomEvent<never>).detail);
      events.addEventListener(name, call);
      return () => events.removeEventListener(name, call);
    },

    free() {
      voice.hush();
      for (const device of ["camera", "microphone"] as const) stop(device, { state: "off" });
    },
  };
}
