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
import type { Figure } from "./figure.ts";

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

/** Gives the processor seconds, over all threads, that `measured` takes after `warmUp`. */
type Engine = (start: Start, warmUp: Advance[], measured: Advance[]) => number | Promise<number>;

const inNode: Engine = (start, warmUp, measured) => {
  const runner = new FirmwareRunner(start);
  const play = (step: Advance): void => {
    const { stop } = runner.advance(step);
    if (stop) throw new Refusal(stop);
  };
  warmUp.forEach(play);
  const before = process.cpuUsage();
  measured.forEach(play);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
};

// These run in the page. They are text, since tsx adds calls of its own helpers to a function.
const START_WORKER = `({ code, start }) => {
  window.worker = new Worker(URL.createObjectURL(new Blob([code])));
  worker.postMessage({ ...start, bin: Uint8Array.from(start.bin), card: new Map() });
}`;
const PLAY = `async (steps) => {
  for (const step of steps) {
    worker.postMessage(step);
    await new Promise((resolve, reject) => ([worker.onmessage, worker.onerror] = [resolve, reject]));
  }
}`;

const inChromium: Engine = async (start, warmUp, measured) => {
  const code = (await bundlePageCode()).firmwareWorker;
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    const [page, session] = [await browser.newPage(), await browser.newBrowserCDPSession()];
    const call = (action: string, data: unknown): Promise<void> =>
      page.evaluate(`(${action})(${JSON.stringify(data)})`);
    const used = async (): Promise<number> => {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    };
    await call(START_WORKER, { code, start: { ...start, bin: [...start.bin] } });
    await call(PLAY, warmUp);
    const before = await used();
    await call(PLAY, measured);
    return (await used()) - before;
  } finally {
    await browser.close();
  }
};

/** `tapped` goes down for a fifth of each second. */
function steps(seconds: number, held: number, tapped = 0): Advance[] {
  return Array.from({ length: seconds * STEPS_A_SECOND }, (_, step) => ({
    millis: STEP_MILLIS,
    buttons: step % STEPS_A_SECOND < STEPS_A_SECOND / 5 ? held | tapped : held,
  }));
}

/** Seconds of console time in one of the processor's, once the engine has compiled what is hot. */
async function timesRealTime(name: string, bin: Uint8Array, held = 0): Promise<Figure[]> {
  const engines = { Node: inNode, ...(existsSync(CHROMIUM) && { Chromium: inChromium }) };
  const start: Start = { bin, card: new Map(), powerOn: false, seed: 1, functions: undefined };
  // Taps of A get a game past its title screens.
  const warmUp = steps(WARM_UP_SECONDS, held, maskOf("A"));
  const figures: Figure[] = [];
  for (const [engine, play] of Object.entries(engines)) {
    const seconds = await play(start, warmUp, steps(MEASURED_SECONDS, held));
    const value = Math.round((10 * MEASURED_SECONDS) / seconds) / 10;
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
