export const WHISPER = "Xenova/whisper-tiny.en";
export const WHISPER_ON_HUB = `https://huggingface.co/${WHISPER}/resolve/main/`;

/** Its files, with their rough sizes in bytes. */
export const WHISPER_FILES = {
  "config.json": 2e3,
  "generation_config.json": 2e3,
  "preprocessor_config.json": 1e3,
  "tokenizer.json": 2.1e6,
  "tokenizer_config.json": 1e3,
  "onnx/encoder_model_quantized.onnx": 10.1e6,
  "onnx/decoder_model_merged_quantized.onnx": 30.7e6,
};
