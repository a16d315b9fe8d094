import { fileURLToPath } from "node:url";
import { configDefaults, defineConfig } from "vitest/config";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const SLOW = "test/**/*.slow.test.ts";

export default defineConfig({
  resolve: {
    alias: [
      { find: /^gamebuino-ts$/, replacement: local("emulator/facade/index.ts") },
      { find: /^gamebuino-ts\/testing$/, replacement: local("emulator/testing.ts") },
    ],
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, SLOW],
        },
      },
      { extends: true, test: { name: "slow", include: [SLOW] } },
    ],
    // Many tests start a C++ compiler or a browser, on machines of any speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: "100%",
  },
});
