import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names, seeds and recordings must stay text. Build elements with dom.js.",
}));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 350],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...MARKUP],
      "no-restricted-globals": [
        "error",
        { name: "fetch", message: "Go through transport.js." },
        { name: "location", message: "Go through router.js." },
      ],
    },
  },
  {
    files: ["**/router.js", "**/transports/*.js", "**/site/{database,python,service-worker}.js"],
    rules: { "no-restricted-globals": "off" },
  },
  { files: ["**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
];
