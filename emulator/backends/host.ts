// The other end of arduino/stand-in/board/host.cpp.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { RunInputs } from "../inputs.ts";
import { removeFolder, scratchFolder } from "./cache.ts";
import { effectFromBytes, LANGUAGE_CODES, logDecoder, SOUND_CALLS } from "./library-data.ts";
import { playFromBytes, soundFromWords, standInCard } from "./library-data.ts";
import { Crash, LIGHT_COUNT, SCREEN_PIXELS, wordsByFrame } from "./run.ts";
import type { Backend, Ending, Observer } from "./run.ts";

const RECORDS = ["log", "sound", "effect", "play", "frame", "halt", "end"] as const;
const HEADER_BYTES = 8;
const HANG_SECONDS = 60;
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS: "detect_leaks=0:detect_stack_use_after_return=1:verify_asan_link_order=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

/** Runs a program that `buildSketch` made for this computer. */
export function hostBackend(program: Uint8Array, name: string): Backend {
  return async (inputs, observer) => {
    const folder = scratchFolder();
    try {
      const path = join(folder, `${name}.exe`);
      writeFileSync(path, program, { mode: 0o700 });
      return await runProcess(path, encodeInputs(inputs, name), observer);
    } finally {
      removeFolder(folder);
    }
  };
}

function encodeInputs(inputs: RunInputs, name: string): Buffer {
  const { seed, language, volume, mute, buttons } = inputs;
  const messages = wordsByFrame(inputs);
  const frames = [...buttons].flatMap((mask, index) => {
    const words = messages.get(index + 1) ?? [];
    return [mask, words.length].concat(words);
  });
  const settings = [seed, LANGUAGE_CODES[language], volume, Number(mute), buttons.length];
  const bytes = (words: number[]): Uint8Array => new Uint8Array(Uint32Array.from(words).buffer);
  return Buffer.concat([bytes(settings), standInCard(inputs, name), bytes(frames)]);
}

async function runProcess(path: string, input: Buffer, observer: Observer): Promise<Ending> {
  const child = spawn(path, { env: { ...process.env, ...SANITIZER_OPTIONS } });
  await once(child, "spawn");
  const closed = once(child, "close");
  // A program that has crashed reads no more, and its report says why.
  child.stdin.on("error", () => {}).end(input);
  let report = "";
  child.stderr.setEncoding("utf8").on("data", (text) => (report += text));
  const watchdog = setTimeout(() => {
    report = `A frame did not end within ${HANG_SECONDS} seconds.`;
    child.kill("SIGKILL");
  }, HANG_SECONDS * 1000);
  try {
    const ending = await follow(child.stdout, observer, () => watchdog.refresh());
    if (ending) return ending;
    const [code, signal] = await closed;
    return { failure: new Crash(summary(report) || `The program ended with ${signal ?? code}.`) };
  } finally {
    clearTimeout(watchdog);
    child.kill("SIGKILL");
    await closed;
  }
}

/** Passes the program's records on. Gives nothing if they break off. */
async function follow(
  output: AsyncIterable<Buffer>,
  observer: Observer,
  onProgress: () => void,
): Promise<Ending | undefined> {
  const log = logDecoder(observer.log);
  let pending: Buffer = Buffer.alloc(0);
  for await (const chunk of output) {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= HEADER_BYTES) {
      const end = HEADER_BYTES + pending.readUInt32LE(4);
      if (pending.length < end) break;
      const record = RECORDS[pending.readUInt32LE(0)];
      const bytes = new Uint8Array(pending.subarray(HEADER_BYTES, end));
      pending = pending.subarray(end);
      switch (record) {
        case "log":
          log(bytes);
          break;
        case "sound": {
          const [call, first, second] = new Uint32Array(bytes.buffer);
          observer.sound(soundFromWords(SOUND_CALLS[call], first, second));
          break;
        }
        case "effect":
          observer.sound(effectFromBytes(bytes));
          break;
        case "play":
          observer.sound(playFromBytes(bytes.subarray(1), bytes[0]));
          break;
        case "frame": {
          const words = new Uint16Array(bytes.buffer);
          const lights = words.subarray(SCREEN_PIXELS, SCREEN_PIXELS + LIGHT_COUNT);
          const [millis, width, height, ...colors] = words.subarray(SCREEN_PIXELS + LIGHT_COUNT);
          const mode = { width, height, ...(colors.length > 0 && { palette: colors }) };
          if (!observer.frame(words.subarray(0, SCREEN_PIXELS), lights, millis, mode)) return {};
          onProgress();
          break;
        }
        case "halt":
          return { failure: new Crash(`The library halted: ${Buffer.from(bytes)}.`) };
        case "end":
          return { save: bytes.length > 0 ? bytes : null };
      }
    }
  }
}

/** A sanitizer's finding and first call stack, without its memory dump. */
function summary(report: string): string {
  return report.replace(/^=+\n/, "").trim().split("\n\n")[0];
}
