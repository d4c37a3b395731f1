import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "web/src/generated/", "server/", "tests/**/*.tsx"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
