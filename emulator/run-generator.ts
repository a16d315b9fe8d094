import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { packagePath } from "../common/package-root.ts";
import { decodeText } from "../common/text.ts";

/**
 * Runs the generator of the project around a game's file, if it has one. A generator may be
 * asynchronous and a test's `loadGame` is not, so it gets a process of its own.
 */
export function runGeneratorFor(entry: string, root = dirname(entry)): void {
  const manifest = join(root, "package.json");
  const settings = existsSync(manifest) && JSON.parse(decodeText(readFileSync(manifest))).gamebuino;
  if (!settings) return root === dirname(root) ? undefined : runGeneratorFor(entry, dirname(root));
  // This package's examples lie inside its own project, and use nothing that it generates.
  const isExample = root === resolve(packagePath()) && entry !== resolve(root, settings.entry);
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
  if (status !== 0) throw new Error(stderr.trim() || `The generator of ${manifest} failed.`);
}
