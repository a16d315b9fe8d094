import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  return existsSync(join(folder, "package.json")) ? folder : findRoot(dirname(folder));
}

const root = realpathSync(findRoot(dirname(fileURLToPath(import.meta.url))));

/** The path of a file that ships with the package, whether the code runs from source or dist/. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
