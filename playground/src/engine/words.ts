import type { Emotion } from "camarade";

/** Each emotion, as it completes "She is …". */
export const FEELING_WORDS: Record<Emotion, string> = {
  happiness: "happy",
  sadness: "sad",
  anger: "angry",
  fear: "afraid",
  surprise: "surprised",
  disgust: "disgusted",
  confidence: "confident",
  relief: "relieved",
  disappointment: "disappointed",
  neutral: "calm",
};

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A whole number with its sign, and never −0. */
export function signed(value: number) {
  const whole = Math.round(value);
  return whole === 0 ? "0" : `${whole > 0 ? "+" : "−"}${Math.abs(whole)}`;
}
