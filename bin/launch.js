import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inPackage = (path) => new URL(`../${path}`, import.meta.url);

/** Runs a module: from its TypeScript in a checkout, from dist/ in an installed package. */
export async function launch(module) {
  const isCheckout = existsSync(inPackage("vitest.config.js"));
  if (!isCheckout) return import(inPackage(`dist/${module}.js`).href);
  const tsx = await import("tsx/esm/api").catch(() => {
    console.error("The project's packages are not installed. Run: npm ci");
    process.exit(2);
  });
  tsx.register({ tsconfig: fileURLToPath(inPackage("tsconfig.json")) });
  return import(inPackage(`${module}.ts`).href);
}
