import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const life = { regex: "/game/", message: "Only game/ knows Life." };
const commandLine = { regex: "/cli/", message: "cli/ calls the other folders, never the reverse." };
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
    files: ["**/*.js"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
  {
    files: ["**/*.ts"],
    ignores: ["test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  { files: ["cli/**"], rules: forbid(life) },
  { files: ["arduino/**", "codegen/**", "emulator/**"], rules: forbid(life, commandLine) },
  {
    files: ["emulator/{facade,console,checks}/**", "emulator/inputs.ts", "common/{fault,game}.ts"],
    rules: {
      ...forbid(life, commandLine, anyPackage, tooling),
      "no-restricted-globals": ["error", "window", "document", "navigator", "process", "Buffer"],
    },
  },
  { files: ["game/**", "examples/**"], ignores: ["game/tools/**"], rules: forbid(outsideTheGame) },
);
