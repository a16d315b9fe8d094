import { assets } from "gamebuino-ts/vitest";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // For a test that imports a file with pictures or sounds itself.
  plugins: [assets()],
  // Loading a game compiles it, which takes a few seconds the first time.
  test: { testTimeout: 60_000, hookTimeout: 60_000 },
});
