import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "_build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["publish/bingo_publish/web/tools/*.js"], languageOptions: { globals: globals.node } },
];
