import type { VoiceStyle } from "./types";

/** Some voices never report their end. None is slower than this. */
const patienceFor = (text: string, rate: number) => 4000 + (text.length * 150) / rate;

/** Speaks in the device's own voices. The others would send each line to a server. */
export function openVoice(coverEars: () => () => void) {
  const synthesis = "speechSynthesis" in globalThis ? speechSynthesis : undefined;
  const voices = () =>
    synthesis
      ?.getVoices()
      .filter((voice) => voice.localService && /^en\b/i.test(voice.lang.replace("_", "-"))) ?? [];
  // The first call only starts the browser listing them.
  voices();
  let finish: ((wasSpoken: boolean) => void) | undefined;

  function hush() {
    if (!finish) return;
    finish(true);
    synthesis?.cancel();
  }

  function speak(text: string, style: VoiceStyle = {}, onStart?: () => void) {
    hush();
    const { pitch = 1, rate = 1, variant = 0 } = style;
    const local = voices();
    const voice = local[variant % local.length];
    if (!synthesis || !voice || !text.trim()) return Promise.resolve(false);
    return new Promise<boolean>((resolve) => {
      const line = new SpeechSynthesisUtterance(text);
      Object.assign(line, { voice, lang: voice.lang, pitch, rate });
      const uncover = coverEars();
      const timer = setTimeout(hush, patienceFor(text, rate));
      const end = (wasSpoken: boolean) => {
        line.onstart = line.onend = line.onerror = null;
        finish = undefined;
        clearTimeout(timer);
        uncover();
        resolve(wasSpoken);
      };
      finish = end;
      line.onstart = () => onStart?.();
      line.onend = () => end(true);
      line.onerror = () => end(false);
      synthesis.speak(line);
    });
  }

  return { speak, hush };
}
