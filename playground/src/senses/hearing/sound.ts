/** Both models take 16 kHz, and Silero takes it in frames of this many samples. */
export const FRAME_SAMPLES = 512;
export const FRAME_MS = FRAME_SAMPLES / 16;
/** The silence after which the player has stopped. */
export const PAUSE_MS = 480;
/** Longer speech is cut into pieces. Whisper takes 30 s at most. */
export const LONGEST_SPEECH_MS = 20_000;
