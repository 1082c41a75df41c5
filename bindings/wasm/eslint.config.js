import js from "@eslint/js";
import typescript from "typescript-eslint";

const inNode = ["console", "process", "URL", "WebAssembly"].map((name) => [name, "readonly"]);

export default typescript.config(
  // The consumer is checked by the tests, against the packed package.
  { ignores: ["pkg", "ts/generated", "ts/wasm", "test/consumer.ts"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: Object.fromEntries(inNode) } },
  {
    files: ["ts/**/*.ts"],
    extends: typescript.configs.strictTypeChecked,
    languageOptions: { parserOptions: { projectService: true } },
  },
);
