import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const run = (path) => import(pathToFileURL(path).href);

/** Runs a module: from dist/ in an installed package, from its current sources in a checkout. */
export async function launch(module) {
  const isCheckout = existsSync(inPackage("vitest.config.js"));
  if (isCheckout) return runSources(module);
  if (existsSync(inPackage("dist"))) return run(inPackage(`dist/${module}.js`));
  stop("gamebuino-ts is not built. Install it again, and let npm run its prepare script.");
}

async function runSources(module) {
  try {
    createRequire(import.meta.url).resolve("esbuild");
  } catch {
    stop("The project's packages are not installed. Run: npm ci");
  }
  const { currentBundle } = await import("./checkout.mjs");
  const bundle = await currentBundle().catch((error) => {
    if (!error.errors) throw error;
    // A broken source, such as a game's file that the desktop tools share, may not concern this
    // command, or be the very thing that it is to report.
    return undefined;
  });
  if (bundle) return run(join(bundle, `${module}.js`));
  // Slower, but it needs no cache and reads only the files that the command imports.
  (await import("tsx/esm/api")).register({ tsconfig: inPackage("tsconfig.json") });
  return run(inPackage(`${module}.ts`));
}

function stop(message) {
  console.error(message);
  process.exit(2);
}
