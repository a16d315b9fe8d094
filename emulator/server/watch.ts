import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MILLIS = 50;
/** An editor may empty or remove a file just before it writes the new one. */
const SETTLE_MILLIS = 20;
const MAX_SUBFOLDERS = 50;
const MISSING = "missing";

interface Sighting {
  stamp: string;
  content: string;
}

/**
 * Tells when the content of a file, or the list of a folder, has changed. It polls, because that
 * works alike with every editor's way of saving, and on shared and network drives.
 */
export class Watcher {
  private readonly seen = new Map<string, Sighting>();
  private missedChange = false;

  /** Adds paths that were read at `readAt` or later. */
  follow(paths: Iterable<string>, readAt = Infinity): void {
    for (const path of paths) {
      if (this.seen.has(path)) continue;
      this.seen.set(path, { stamp: stampOf(path), content: contentOf(path) });
      const modifiedAt = attempt(() => statSync(path).mtimeMs, 0);
      if (modifiedAt >= readAt) this.missedChange = true;
    }
  }

  /** Resolves to true after the next change, or to false once `stop` is aborted. */
  async changed(stop: AbortSignal): Promise<boolean> {
    while (!stop.aborted && !this.missedChange && !this.look()) await sleep(POLL_MILLIS);
    this.missedChange = false;
    do await sleep(SETTLE_MILLIS);
    while (!stop.aborted && this.look());
    return !stop.aborted;
  }

  private look(): boolean {
    let changed = false;
    for (const [path, before] of this.seen) {
      const stamp = stampOf(path);
      if (stamp === before.stamp) continue;
      const content = contentOf(path);
      changed ||= content !== before.content;
      this.seen.set(path, { stamp, content });
    }
    return changed;
  }
}

/** The folders where a file that a broken program imports may be about to appear. */
export function foldersAround(files: Iterable<string>): string[] {
  const folders = [...new Set([...files].map((file) => dirname(file)))];
  return folders.flatMap((folder) => {
    const inside = attempt(() => readdirSync(folder, { withFileTypes: true }), [])
      .filter((entry) => entry.isDirectory() && isSourceName(entry.name))
      .slice(0, MAX_SUBFOLDERS);
    return [folder, ...inside.map(({ name }) => join(folder, name))];
  });
}

function isSourceName(name: string): boolean {
  return !/^[.#]|~$|^node_modules$/.test(name);
}

function stampOf(path: string): string {
  return attempt(() => {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  }, MISSING);
}

function contentOf(path: string): string {
  return attempt(() => {
    if (statSync(path).isDirectory()) return readdirSync(path).filter(isSourceName).join("/");
    return createHash("sha1").update(readFileSync(path)).digest("hex");
  }, MISSING);
}

/** A file can vanish between any two calls. */
function attempt<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}
