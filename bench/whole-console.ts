import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { chromium } from "playwright-core";
import { readImage } from "../cli/running/read-firmware.ts";
import { packagePath } from "../common/package-root.ts";
import { Refusal } from "../common/user-error.ts";
import { binOf, readElf } from "../emulator/backends/firmware/elf.ts";
import { buildSketch } from "../emulator/backends/index.ts";
import type { Advance, Start } from "../emulator/page/firmware/protocol.ts";
import { FirmwareRunner } from "../emulator/page/firmware/runner.ts";
import { maskOf } from "../emulator/page/input/buttons.ts";
import { bundlePageCode } from "../emulator/server/browser-code.ts";
import { CHROMIUM } from "./chromium.ts";
import { median, type Figure } from "./figure.ts";

export const readBenchFile = (name: string): string =>
  readFileSync(packagePath("bench", name), "utf8");

export async function registersBin(): Promise<Uint8Array> {
  const sketch = { ino: readBenchFile("registers.ino"), header: readBenchFile("drivers.h") };
  return binOf(readElf((await buildSketch("arm", sketch)).program));
}

const [WARM_UP_SECONDS, MEASURED_SECONDS] = [12, 5];
/** About what the page asks for at a time. */
const STEP_MILLIS = 20;
const STEPS_A_SECOND = 1000 / STEP_MILLIS;

/** Plays the requests, and gives the milliseconds that each second of them took. */
type Engine = (start: Start, seconds: Advance[][]) => number[] | Promise<number[]>;

const inNode: Engine = (start, seconds) => {
  const runner = new FirmwareRunner(start);
  return seconds.map((steps) => {
    const began = performance.now();
    for (const step of steps) {
      const { stop } = runner.advance(step);
      if (stop) throw new Refusal(stop);
    }
    return performance.now() - began;
  });
};

/** As text, since tsx adds calls of its own helpers to a function. */
const PLAY_IN_WORKER = `async ({ code, start, seconds }) => {
  const worker = new Worker(URL.createObjectURL(new Blob([code])));
  worker.postMessage({ ...start, bin: Uint8Array.from(start.bin), card: new Map() });
  const times = [];
  for (const steps of seconds) {
    const began = performance.now();
    for (const step of steps) {
      worker.postMessage(step);
      await new Promise((resolve, reject) => ([worker.onmessage, worker.onerror] = [resolve, reject]));
    }
    times.push(performance.now() - began);
  }
  return times;
}`;

const inChromium: Engine = async (start, seconds) => {
  const code = (await bundlePageCode()).firmwareWorker;
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    const data = JSON.stringify({ code, start: { ...start, bin: [...start.bin] }, seconds });
    return await (await browser.newPage()).evaluate(`(${PLAY_IN_WORKER})(${data})`);
  } finally {
    await browser.close();
  }
};

/** Taps of A in the warm-up get a game past its title screens. `held` is down throughout. */
function script(held: number): Advance[][] {
  const buttonsAt = (second: number, step: number): number =>
    second < WARM_UP_SECONDS && step < STEPS_A_SECOND / 5 ? held | maskOf("A") : held;
  return Array.from({ length: WARM_UP_SECONDS + MEASURED_SECONDS }, (_, second) =>
    Array.from({ length: STEPS_A_SECOND }, (_, step) => ({
      millis: STEP_MILLIS,
      buttons: buttonsAt(second, step),
    })),
  );
}

/** Seconds of console time in a second, once the engine has compiled what is hot. */
async function timesRealTime(name: string, bin: Uint8Array, held = 0): Promise<Figure[]> {
  const engines = { Node: inNode, ...(existsSync(CHROMIUM) && { Chromium: inChromium }) };
  const figures: Figure[] = [];
  for (const [engine, play] of Object.entries(engines)) {
    const start: Start = { bin, card: new Map(), powerOn: false, seed: 1, functions: undefined };
    const millis = median((await play(start, script(held))).slice(WARM_UP_SECONDS));
    const value = Math.round(10_000 / millis) / 10;
    figures.push({ name: `${name}, in ${engine}`, value, atLeast: 1 });
  }
  return figures;
}

/** Without a path, on the firmware in this folder. */
export async function wholeConsoleSpeeds(path?: string): Promise<Figure[]> {
  if (path !== undefined) return timesRealTime(basename(path), readImage(path).bin);
  const bin = await registersBin();
  return [
    ...(await timesRealTime("a firmware that idles", bin)),
    ...(await timesRealTime("one that never idles", bin, maskOf("B"))),
  ];
}
