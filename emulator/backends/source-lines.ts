import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withScratchFolder } from "../../common/scratch-folder.ts";
import type { GeneratedSketch, SourceLine } from "../../common/sketch.ts";
import { requireCompiler } from "./compilers.ts";

export type LineCycles = SourceLine & { cycles: number };

/**
 * Sums cycles by line of TypeScript, the dearest first. `cyclesAt` has an entry for each halfword
 * of flash. GCC's addr2line leads from there to the `.ino`; without it there are no lines.
 */
export async function cyclesByLine(
  program: Uint8Array,
  lines: GeneratedSketch["lines"],
  cyclesAt: ArrayLike<number>,
): Promise<LineCycles[]> {
  const used = Array.from(cyclesAt).flatMap((cycles, index) => (cycles > 0 ? [index] : []));
  const input = used.map((index) => (2 * index).toString(16)).join("\n");
  const addr2line = requireCompiler("arm").replace(/g\+\+(?=(\.exe)?$)/i, "addr2line");
  const { stdout } = await withScratchFolder((folder) => {
    writeFileSync(join(folder, "game.elf"), program);
    const flags = ["--addresses", "--inlines", "--exe", "game.elf"];
    return spawnSync(addr2line, flags, {
      cwd: folder,
      input,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
  });

  // Each address is followed by its line, then by those of the calls that it was inlined into.
  const answers = (stdout ?? "").split(/^0x[\da-f]+\r?$/m).slice(1);
  const totals = new Map<string, LineCycles>();
  answers.forEach((answer, at) => {
    const source = [...answer.matchAll(/\.ino:(\d+)/g)]
      .map(([, line]) => lines[Number(line) - 1])
      .find(Boolean);
    if (!source) return;
    const key = `${source.file}:${source.line}`;
    totals.set(key, { ...source, cycles: (totals.get(key)?.cycles ?? 0) + cyclesAt[used[at]] });
  });
  return [...totals.values()].sort((a, b) => b.cycles - a.cycles);
}
