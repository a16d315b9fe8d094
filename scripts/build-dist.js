// Writes the JavaScript and declarations that an installed package runs, into dist/ or the folder
// given. It is npm's `prepare` script, the only one that an install from git runs too.
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = resolve(fileURLToPath(new URL("..", import.meta.url)));
const [target] = process.argv.slice(2);
const node = (args, stdio) => spawnSync(process.execPath, args, { cwd: root, stdio }).status ?? 1;

const isOwnInstall =
  ["ci", "install"].includes(process.env.npm_command) && process.env.INIT_CWD === root;
if (isOwnInstall && !target) {
  // A checkout needs no dist/. One compilation fills the launcher's caches for the first command.
  node(["bin/gbts.js", "check", "examples/hopper"], "ignore");
  process.exit(0);
}

let tsc;
try {
  tsc = createRequire(import.meta.url).resolve("typescript/lib/tsc.js");
} catch {
  console.error(`The project's packages are not installed. Run "npm ci" in ${root}.`);
  process.exit(2);
}

const dist = resolve(target ?? join(root, "dist"));
rmSync(dist, { recursive: true, force: true });
const { bundle } = await import("../bin/bundle.mjs");
await bundle(dist);
// The optimising compiler would double the CPU time of so short a run.
const declare = ["--no-opt", tsc, "--project", "tsconfig.dist.json", "--outDir", dist];
const status = node(declare, ["ignore", 2, 2]);
if (status !== 0) process.exit(status);

// tsc neither copies the types of imported assets nor keeps the facade's reference to them.
const [types, index] = ["assets.d.ts", "index.d.ts"].map((name) => join("emulator/facade", name));
copyFileSync(join(root, types), join(dist, types));
const reference = '/// <reference path="./assets.d.ts" />\n';
writeFileSync(join(dist, index), reference + readFileSync(join(dist, index), "utf8"));
