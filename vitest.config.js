import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^gamebuino-ts$/, replacement: local("emulator/facade/index.ts") },
      { find: /^gamebuino-ts\/testing$/, replacement: local("emulator/testing.ts") },
    ],
  },
  test: {
    include: ["test/**/*.test.ts"],
    // Many tests start a C++ compiler or a browser, on machines of any speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: "100%",
  },
});
