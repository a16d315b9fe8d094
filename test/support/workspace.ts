import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { packagePath } from "../../common/package-root.ts";

/** A folder that holds the given files until the current test ends. */
export function temporaryFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gbts-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const command =
  (name) =>
  (args: string[], options = {}) =>
    spawnSync(process.execPath, [packagePath("bin", `${name}.js`), ...args], {
      cwd: packagePath(),
      encoding: "utf8",
      maxBuffer: 1 << 28,
      ...options,
    });

export const gbts = command("gbts");
export const gblife = command("gblife");
