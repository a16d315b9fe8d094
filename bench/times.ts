// The figures that depend on the machine. Each is the median of several runs.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { withScratchFolder } from "../common/scratch-folder.ts";
import { compile } from "../codegen/index.ts";
import { packagePath } from "../common/package-root.ts";
import { gameFromScript } from "../emulator/checks/load.ts";
import { HeadlessConsole } from "../emulator/console/index.ts";
import { editableCopy, EDITED_GAMES } from "./editing.ts";
import { median, type Figure } from "./figure.ts";
import { compiled, LIFE } from "./subjects.ts";

const RUNS = 5;

function medianSeconds(work: (run: number) => void): number {
  const seconds = Array.from({ length: RUNS }, (_, run) => {
    const start = performance.now();
    work(run);
    return (performance.now() - start) / 1000;
  });
  return median(seconds);
}

/** A new process, from its start to the sketch on disk. */
function coldBuild(folder: string): number {
  return medianSeconds((run) => {
    const out = join(folder, `Sketch${run}`);
    execFileSync(process.execPath, [packagePath("bin", "gbts.js"), "build", LIFE, "--out", out]);
  });
}

/** What `gbts play` does when a file is saved: compile again, and make the page's script. */
function rebuild(game: string): Promise<number> {
  return withScratchFolder((folder) => {
    const { entry, markWith } = editableCopy(folder, game);
    const build = (): unknown => compile(entry, { defersSketch: true }).game!.script();
    build();
    return medianSeconds((run) => {
      markWith(run);
      build();
    });
  });
}

/** Each run starts afresh and stays short, so that the soup is still lively. */
function emulatorFramesASecond(): number {
  const [starts, frames] = [20, 100];
  const game = gameFromScript(compiled(LIFE).script());
  const seconds = medianSeconds(() => {
    for (let start = 0; start < starts; start++) {
      const running = new HeadlessConsole(game, { seed: 42 });
      for (let frame = 0; frame < frames; frame++) running.step();
    }
  });
  return Math.round((starts * frames) / seconds);
}

export async function times(): Promise<Figure[]> {
  return [
    { name: "gbts build from cold, seconds", value: await withScratchFolder(coldBuild), atMost: 3 },
    { name: "rebuild on save, seconds", value: await rebuild(EDITED_GAMES.Life), atMost: 0.3 },
    { name: "the same for Hopper, seconds", value: await rebuild(EDITED_GAMES.Hopper) },
    { name: "checked emulator, frames a second", value: emulatorFramesASecond(), atLeast: 5000 },
  ];
}
