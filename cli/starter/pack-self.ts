import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../common/package-root.ts";
import { UsageError } from "../../common/user-error.ts";
import { withScratchFolder } from "../../common/scratch-folder.ts";
import { runNpm } from "./npm.ts";

/** This very package as `npm pack` gives it. It is packed from a copy, as it may be read-only. */
export function packSelf(): Promise<{ name: string; bytes: Uint8Array }> {
  return withScratchFolder((stage) => {
    const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
    const parts: string[] = [...manifest.files, "README.md", "LICENSE"];
    for (const part of parts.filter((name) => existsSync(packagePath(name)))) {
      cpSync(packagePath(part), join(stage, part), { recursive: true });
    }
    // Those scripts belong to the checkout, and npm would run `prepare`.
    const withoutScripts = { ...manifest, scripts: undefined };
    writeFileSync(join(stage, "package.json"), JSON.stringify(withoutScripts, null, 2));
    if (!buildIfCheckout(stage) || !runNpm(stage, ["pack", "--loglevel=error"], "ignore")) {
      throw new UsageError(
        "gamebuino-ts could not be packed. Mend the error above, and try again.",
      );
    }
    const name = readdirSync(stage).find((file) => file.endsWith(".tgz"))!;
    return { name, bytes: readFileSync(join(stage, name)) };
  });
}

function buildIfCheckout(stage: string): boolean {
  const script = packagePath("scripts", "build-dist.js");
  if (!existsSync(script)) return true;
  const args = [script, join(stage, "dist")];
  return spawnSync(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] }).status === 0;
}
