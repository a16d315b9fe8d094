import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MILLIS = 50;
/** An editor may empty or remove a file just before it writes the new one. */
const SETTLE_MILLIS = 20;
const MAX_SETTLE_WAITS = 10;
const MAX_NEIGHBOURS = 200;
const MAX_READ_BYTES = 1 << 20;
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

  /** Follows these paths from now on, and no others. They were read at `readAt` or later. */
  follow(paths: Set<string>, readAt: number): void {
    for (const path of this.seen.keys()) if (!paths.has(path)) this.seen.delete(path);
    for (const path of paths) {
      if (this.seen.has(path)) continue;
      this.seen.set(path, { stamp: stampOf(path), content: contentOf(path) });
      const modifiedAt = attempt(() => statSync(path).mtimeMs, 0);
      if (modifiedAt >= readAt) this.missedChange = true;
    }
  }

  /** Makes `changed` resolve as though a file had changed. */
  poke(): void {
    this.missedChange = true;
  }

  /** Resolves to true after the next change, or to false once `stop` is aborted. */
  async changed(stop: AbortSignal): Promise<boolean> {
    while (!stop.aborted && !this.missedChange && !this.look()) await sleep(POLL_MILLIS);
    this.missedChange = false;
    for (let waits = 0; waits < MAX_SETTLE_WAITS; waits++) {
      await sleep(SETTLE_MILLIS);
      if (!this.look()) break;
    }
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

/**
 * Where the cure for a broken program may appear, besides its known files: the folders beside and
 * just below them, and the files in those. A missing import or a generator's bad input is there.
 */
export function surroundings(files: Iterable<string>): string[] {
  const folders = [...new Set([...files].map((file) => dirname(file)))];
  const inside = (folder: string): string[] =>
    attempt(() => namesIn(folder).map((name) => join(folder, name)), []).slice(0, MAX_NEIGHBOURS);
  const children = folders.flatMap(inside).slice(0, MAX_NEIGHBOURS);
  return [...folders, ...children, ...children.flatMap(inside).slice(0, MAX_NEIGHBOURS)];
}

/** Leaves out hidden files, editors' drafts and installed packages. */
function namesIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => !/^[.#]|~$|^node_modules$/.test(name));
}

function stampOf(path: string): string {
  return attempt(() => {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  }, MISSING);
}

function contentOf(path: string): string {
  return attempt(() => {
    const stats = statSync(path);
    if (stats.isDirectory()) return namesIn(path).join("/");
    if (!stats.isFile()) return "special";
    if (stats.size > MAX_READ_BYTES) return stampOf(path);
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
