import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";

let scratchRoot: string | undefined;

/** A new private folder, which goes when the process ends if not before. */
export function scratchFolder(): string {
  if (!scratchRoot) {
    const root = (scratchRoot = mkdtempSync(join(tmpdir(), "gbts-")));
    process.once("exit", () => removeFolder(root));
  }
  return mkdtempSync(join(scratchRoot, "build-"));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Each user has their own, so nobody links objects that another could have changed. */
function cacheRoot(): string {
  const { GBTS_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (GBTS_CACHE) return GBTS_CACHE;
  const usual = process.platform === "darwin" ? join("Library", "Caches") : ".cache";
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), usual), "gamebuino-ts");
}

/**
 * The folder that `fill` made for this key, now or in an earlier process. It appears in one step,
 * so of two processes that race, both get a whole one. Without a writable cache it is made afresh.
 */
export async function cachedFolder(
  key: string,
  files: string[],
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  let folder: string, draft: string;
  const isWhole = (): boolean => files.every((file) => existsSync(join(folder, file)));
  try {
    folder = join(cacheRoot(), key);
    if (isWhole()) return folder;
    mkdirSync(cacheRoot(), { recursive: true });
    draft = mkdtempSync(`${folder}-draft-`);
  } catch {
    const temporary = scratchFolder();
    await fill(temporary);
    return temporary;
  }
  try {
    await fill(draft);
    // A cleaner may have taken some of an old folder's files.
    if (existsSync(folder) && !isWhole()) removeFolder(folder);
    renameSync(draft, folder);
  } catch (error) {
    removeFolder(draft);
    if (!isWhole()) throw error;
  }
  return folder;
}
