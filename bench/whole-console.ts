import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { readImage } from "../cli/running/read-firmware.ts";
import { CYCLES_PER_SECOND } from "../common/console.ts";
import { packagePath } from "../common/package-root.ts";
import { binOf, readElf } from "../emulator/backends/firmware/elf.ts";
import { buildSketch } from "../emulator/backends/index.ts";
import { WholeConsole } from "../emulator/hardware/whole-console.ts";
import { BUTTON_NAMES } from "../emulator/inputs.ts";
import { median, type Figure } from "./figure.ts";

export const readBenchFile = (name: string): string =>
  readFileSync(packagePath("bench", name), "utf8");

export async function registersBin(): Promise<Uint8Array> {
  const sketch = { ino: readBenchFile("registers.ino"), header: readBenchFile("drivers.h") };
  return binOf(readElf((await buildSketch("arm", sketch)).program));
}

const [WARM_UP_SECONDS, MEASURED_SECONDS] = [4, 5];

/** Seconds of console time in a second, once the engine has compiled what is hot. */
function timesRealTime(name: string, bin: Uint8Array, buttons = 0): Figure {
  const console = new WholeConsole(bin, { card: new Map() });
  console.buttons = buttons;
  const speeds = Array.from({ length: WARM_UP_SECONDS + MEASURED_SECONDS }, () => {
    const start = performance.now();
    console.run(CYCLES_PER_SECOND);
    return 1000 / (performance.now() - start);
  });
  return { name, value: Math.round(10 * median(speeds.slice(WARM_UP_SECONDS))) / 10, atLeast: 1 };
}

/** Without a path, on the firmware in this folder. */
export async function wholeConsoleSpeeds(path?: string): Promise<Figure[]> {
  if (path !== undefined) return [timesRealTime(basename(path), readImage(path).bin)];
  const bin = await registersBin();
  const busy = 1 << BUTTON_NAMES.indexOf("B");
  return [
    timesRealTime("a firmware that idles", bin),
    timesRealTime("one that never idles", bin, busy),
  ];
}
