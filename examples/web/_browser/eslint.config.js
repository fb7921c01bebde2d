import js from "@eslint/js";
import globals from "globals";

// Paths are from the folder above.
export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Text goes in as text." }))],
    },
  },
  { ignores: ["page/worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["page/worker.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, Go: "readonly", coachDo: "readonly", coachView: "readonly" } } },
  { files: ["_browser/*.js"], languageOptions: { globals: globals.node } },
];
