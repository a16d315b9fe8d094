import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { manifestAround } from "../common/manifest.ts";
import { packagePath } from "../common/package-root.ts";

/**
 * Runs the generator of the project around a game's file, if it has one. A generator may be
 * asynchronous and a test's `loadGame` is not, so it gets a process of its own.
 */
export function runGeneratorFor(entry: string): void {
  const manifest = manifestAround(entry);
  if (!manifest) return;
  const { root, settings } = manifest;
  // This package's examples lie inside its own project, and use nothing that it generates.
  const isExample = root === resolve(packagePath()) && entry !== manifest.entry;
  if (!settings.generator || isExample) return;
  const { status, stderr } = spawnSync(
    process.execPath,
    [packagePath("bin", "gbts.js"), "generate"],
    {
      cwd: root,
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  if (status !== 0) throw new Error(stderr.trim() || `The generator of ${root} failed.`);
}
