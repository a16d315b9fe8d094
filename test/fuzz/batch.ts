// Programs become the modules of one game, so that the C++ compiler starts only once for them all.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../../codegen/index.ts";
import { removeFolder, scratchFolder } from "../../emulator/backends/cache.ts";

/** The game's `receive` runs the program with that number. */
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
    return compile(join(folder, "main.ts"));
  } finally {
    removeFolder(folder);
  }
}

/** The number of the program that a path or a banner names. Throws `problem` if it names none. */
export function programIn(text: string | undefined, problem: string): number {
  const found = /\bp(\d+)\.ts\b/.exec(text ?? "");
  if (!found) throw new Error(problem);
  return Number(found[1]);
}

/** Pairs each of the C++ compiler's complaints with the program under whose banner it stands. */
export function blameLines(sketch: string, messages: string): [number, string][] {
  const lines = sketch.split("\n");
  const complaints = [
    ...messages.matchAll(/^Game\.ino:(\d+):\d+: (?:warning|error).*(?:\n .*)*/gm),
  ];
  if (complaints.length === 0) throw new Error(messages);
  return complaints.map(([complaint, line]) => {
    const banner = lines.slice(0, Number(line)).findLast((each) => each.startsWith("// === "));
    return [programIn(banner, messages), complaint];
  });
}
