import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const MARKUP = "/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/";
const STORAGE = ["localStorage", "sessionStorage", "indexedDB"];
const USE_STORE = "Use openStore, so that what is kept has a version and a fixture.";

export default defineConfig(
  { ignores: ["dist", "test-results"] },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { hooks },
    rules: {
      "hooks/rules-of-hooks": "error",
      "hooks/exhaustive-deps": "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(Identifier, JSXIdentifier)[name=${MARKUP}]`,
          message: "Users' text stays text: build nodes, and set textContent.",
        },
      ],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/ui/store.ts"],
    rules: {
      "no-restricted-globals": ["error", ...STORAGE.map((name) => ({ name, message: USE_STORE }))],
      "no-restricted-properties": [
        "error",
        ...[...STORAGE, "cookie"].map((property) => ({ property, message: USE_STORE })),
      ],
    },
  },
);
