// Programs become the modules of one game, so that the C++ compiler starts only once for them all.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../../codegen/index.ts";
import type { GeneratedSketch } from "../../common/sketch.ts";
import { removeFolder, scratchFolder } from "../../emulator/backends/cache.ts";

/** The game's `receive` runs a frame of the program with that number. */
export function compileTogether(programs: string[]) {
  const folder = scratchFolder();
  const entry = [
    ...programs.map((_, at) => `import { run as run${at} } from "./p${at}.ts";`),
    "export function loop(): void {}",
    "export function receive(word: number): void {",
    ...programs.map((_, at) => `  if (word === ${at}) run${at}();`),
    "}",
  ];
  writeFileSync(join(folder, "main.ts"), entry.join("\n"));
  programs.forEach((program, at) => writeFileSync(join(folder, `p${at}.ts`), program));
  try {
    return compile(join(folder, "main.ts"), { defersSketch: true });
  } finally {
    removeFolder(folder);
  }
}

/** The number of the program that a path names, if any. */
export function programIn(path: string | undefined): number | undefined {
  const found = /\bp(\d+)\.ts\b/.exec(path ?? "");
  return found ? Number(found[1]) : undefined;
}

/** Pairs each of the C++ compiler's complaints with a program, where its place tells which. */
export function blameLines({ ino, lines }: GeneratedSketch, messages: string) {
  const text = ino.split("\n");
  const programAt = (line: number) =>
    programIn(
      lines[line - 1]?.file ?? text.slice(0, line).findLast((each) => each.startsWith("// === ")),
    );
  // A complaint about a template follows the line that needed it.
  let lastLine: number | undefined;
  return [...messages.matchAll(/^(\S+?):(\d+):\d+: (.*)(?:\n .*)*/gm)].flatMap(
    ([whole, file, line, what]) => {
      if (file === "Game.ino" && !what.startsWith("note")) lastLine = Number(line);
      if (!/^(warning|error)/.test(what)) return [];
      return [{ at: lastLine && programAt(lastLine), message: whole.slice(whole.indexOf(what)) }];
    },
  );
}
