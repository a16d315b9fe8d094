import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { decodeSketch } from "../../arduino/driver/sketch-folder.ts";
import { UsageError } from "../../common/user-error.ts";

/** One commit of the repository around a folder. Nothing here touches its work tree or index. */
export class Revision {
  /** The repository's top folder, spelled as the given folder is, links and all. */
  readonly root: string;
  private readonly commit: string;

  constructor(folder: string, name: string) {
    const neither = `There is no file ${name}, and`;
    const remedy = "Give --against a sketch, a TypeScript file or a git revision.";
    const top = git(folder, ["rev-parse", "--show-toplevel"]);
    if (top === undefined) {
      throw new UsageError(`${neither} git finds no repository around ${folder}. ${remedy}`);
    }
    this.root = join(folder, relative(realpathSync(folder), top.trimEnd()));
    const commit = git(folder, ["rev-parse", "--verify", "--end-of-options", `${name}^{commit}`]);
    if (!commit) throw new UsageError(`${neither} git knows no such revision. ${remedy}`);
    this.commit = commit.trim();
  }

  pathOf(file: string): string {
    return relative(this.root, file).replaceAll(sep, "/");
  }

  read(file: string): string | undefined {
    return git(this.root, ["cat-file", "blob", `${this.commit}:${this.pathOf(file)}`]);
  }

  /** Writes the commit's files into an empty folder, and gives their root. */
  extractInto(scratch: string): string {
    const tree = join(scratch, "tree");
    const env = { ...process.env, GIT_INDEX_FILE: join(scratch, "index") };
    for (const args of [
      ["read-tree", this.commit],
      ["checkout-index", "--all", `--prefix=${tree}/`],
    ]) {
      if (git(this.root, args, env) !== undefined) continue;
      throw new UsageError(`git could not extract ${this.commit}. Check it with "git fsck".`);
    }
    return tree;
  }
}

function git(cwd: string, args: string[], env = process.env): string | undefined {
  const { error, status, stdout } = spawnSync("git", args, { cwd, env, maxBuffer: 1 << 28 });
  if (error) throw new UsageError("git cannot be started. Install it, or give --against a file.");
  return status === 0 ? decodeSketch(stdout) : undefined;
}
