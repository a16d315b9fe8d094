import { defineConfig } from "vitest/config";

// Loading a game compiles it, which takes a few seconds the first time.
export default defineConfig({ test: { testTimeout: 60_000, hookTimeout: 60_000 } });
