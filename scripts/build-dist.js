// Writes the JavaScript and declarations that an installed package runs, into dist/ or the folder
// given. It is npm's `prepare` script, the only one that an install from git runs too.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = resolve(fileURLToPath(new URL("..", import.meta.url)));
const [target] = process.argv.slice(2);

// A checkout runs its TypeScript as it is, so installing its own packages needs no build.
const isOwnInstall =
  ["ci", "install"].includes(process.env.npm_command) && process.env.INIT_CWD === root;
if (isOwnInstall && !target) process.exit(0);

let tsc;
try {
  tsc = createRequire(import.meta.url).resolve("typescript/lib/tsc.js");
} catch {
  console.error(`The project's packages are not installed. Run "npm ci" in ${root}.`);
  process.exit(2);
}

const dist = target ?? join(root, "dist");
rmSync(dist, { recursive: true, force: true });
const args = [tsc, "--project", join(root, "tsconfig.dist.json"), "--outDir", dist];
process.exit(spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] }).status ?? 1);
