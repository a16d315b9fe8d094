import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";
import { layers } from "./scripts/eslint-layers.js";

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const LAYERS = ["common", "codegen", "emulator", "arduino", "cli", "game", "bench"];

const anyPackage = { regex: "^[^.]", message: "This code runs anywhere: no Node, no packages." };
const tooling = {
  regex: "/(codegen|arduino|backends|page|server)/",
  message: "The facade and the headless console stand alone.",
};
const outsideTheGame = {
  regex: "^(?!gamebuino-ts$|\\.)|/(arduino|cli|codegen|emulator|tools)/",
  message: "A game imports only gamebuino-ts and its own files.",
};

export default defineConfig(
  { ignores: ["dist", "build", "coverage", "test/fixtures"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
  {
    files: ["bin/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { __dirname: "readonly", __filename: "readonly" },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["**/*.ts"],
    ignores: ["test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // The type `Checks` is inferred from what these return.
    files: ["emulator/checks/*.ts", "emulator/pool/{allocations,index}.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    files: LAYERS.map((folder) => `${folder}/**/*.ts`),
    // The benchmark shares its scripts with the tests.
    ignores: ["bench/**"],
    plugins: { project: { rules: { layers } } },
    rules: { "project/layers": ["error", LAYERS] },
  },
  {
    files: [
      "emulator/{facade,console,checks,hardware,pool}/**",
      "emulator/inputs.ts",
      "common/{fault,game}.ts",
      "common/{math,music}/**",
    ],
    rules: {
      ...forbid(anyPackage, tooling),
      "no-restricted-globals": ["error", "window", "document", "navigator", "process", "Buffer"],
    },
  },
  {
    // A new kind of node must be an error in every switch, so no `default` stands in for one.
    files: ["codegen/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: false },
      ],
    },
  },
  { files: ["game/**", "examples/**"], ignores: ["game/tools/**"], rules: forbid(outsideTheGame) },
);
