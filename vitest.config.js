import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const SLOW = "test/**/*.slow.test.ts";
// These share their modules from file to file, which saves loading and warming up the compiler
// for each. So they must mock no module, and leave no state in one.
const COMPILING = [
  "test/docs.test.ts",
  "test/{codegen,fuzz}/**/*.test.ts",
  "test/game/**/!(play).test.ts",
  "test/arduino/preprocessor.test.ts",
  "test/cli/{project,run-inputs}.test.ts",
  "test/emulator/{backends,checks}/**/*.test.ts",
  "test/cli/diff/*.test.ts",
];

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  resolve: {
    alias: [
      { find: /^gamebuino-ts$/, replacement: local("emulator/facade/index.ts") },
      { find: /^gamebuino-ts\/testing$/, replacement: local("emulator/testing.ts") },
    ],
  },
  test: {
    projects: [
      project("quick", { include: ["test/**/*.test.ts"], exclude: [SLOW, ...COMPILING] }),
      project("quick-compiling", {
        include: COMPILING,
        exclude: [SLOW],
        isolate: false,
        restoreMocks: true,
      }),
      project("slow", { include: [SLOW] }),
    ],
    // Many tests start a C++ compiler or a browser, on machines of any speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: "100%",
  },
});
