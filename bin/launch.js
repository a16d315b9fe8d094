import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const run = (path) => import(pathToFileURL(path).href);

/** Runs a module: from dist/ in an installed package, from its current sources in a checkout. */
export async function launch(module) {
  const isCheckout = existsSync(inPackage("vitest.config.js"));
  if (!isCheckout) return run(inPackage(`dist/${module}.js`));
  if (!existsSync(inPackage("node_modules/esbuild"))) {
    stop("The project's packages are not installed. Run: npm ci", 2);
  }
  const { currentBundle } = await import("./checkout.js");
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

function stop(message, status) {
  console.error(message);
  process.exit(status);
}
