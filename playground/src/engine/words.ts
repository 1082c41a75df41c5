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
