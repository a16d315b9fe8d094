// The figures that depend on the machine. Each is the median of several runs.
import { gameFromScript } from "../emulator/checks/load.ts";
import { HeadlessConsole } from "../emulator/console/index.ts";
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
    { name: "checked emulator, frames a second", value: emulatorFramesASecond(), atLeast: 5000 },
  ];
}
