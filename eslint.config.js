import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

/** A folder of web/src imports only those before it. `editor` and `screen` may import them all. */
const LAYERS = "base ui proof room odds door front tray table adventure people watch".split(" ");

const importsPointOneWay = LAYERS.map((folder, index) => ({
  files: [`web/src/${folder}/**`],
  ignores: ["**/*.css"],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^\\.\\./(?!(${LAYERS.slice(0, index).join("|")})/)`,
            message: `web/src/${folder} comes before that folder in LAYERS, in eslint.config.js.`,
          },
        ],
      },
    ],
  },
}));

export default [
  { ignores: ["build*/", "web/src/generated/", "server/", "tests/**/*.tsx"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ...typescript.config({
    files: ["web/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // A new kind of event must not pass a reducer unnoticed.
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  }),
  ...importsPointOneWay,
];
