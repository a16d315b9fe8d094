import { chmodSync, existsSync, mkdirSync, realpathSync, renameSync } from "node:fs";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Replaces a file in one step, so that a failure leaves the old one whole. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const old = existsSync(path) ? statSync(path) : undefined;
  // A device such as /dev/stdout cannot be replaced, and a folder gives the right error this way.
  if (old && !old.isFile()) return writeFileSync(path, content);
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    makeFolder(dirname(target));
    // Flushed first, so that a card pulled out after the rename holds a whole file.
    writeFileSync(draft, content, { flush: true });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw Object.assign(error as Error, { path });
  }
}

/** Node's recursive mkdir never returns where no folder can be made, as under /proc. */
function makeFolder(folder: string): void {
  const parent = dirname(folder);
  if (existsSync(folder) || parent === folder) return;
  makeFolder(parent);
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another process may have just made it.
    if (!existsSync(folder)) throw error;
  }
}
