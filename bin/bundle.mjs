// Turns the package's TypeScript into the JavaScript that Node runs. Each `import()` becomes a
// chunk of its own, so a command loads only what it needs.
import { readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = realpathSync(fileURLToPath(new URL("..", import.meta.url)));

/** Writes the bundle into a folder, and gives the paths of the sources that went into it. */
export async function bundle(outdir, plugins = []) {
  const { gamebuino } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const commands = ["cli/main.ts", "game/tools/main.ts"];
  const exported = ["emulator/facade/index.ts", "emulator/testing.ts", "emulator/vitest.ts"];
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [...commands, ...exported, gamebuino.generator],
    outbase: root,
    outdir,
    // One folder deep, as cli/main is: cli/project/generator.ts finds its neighbours by that.
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    packages: "external",
    alias: { "ts-morph": "./bin/quick-ts-morph.mjs" },
    platform: "node",
    format: "esm",
    target: "node20",
    metafile: true,
    logLevel: "silent",
    plugins,
  });
  return Object.keys(metafile.inputs).map((path) => resolve(root, path));
}
