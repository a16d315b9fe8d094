// bench/registers.ino on the whole console. Its first lines say what it does.
import { beforeEach, expect, test } from "vitest";
import { readBenchFile, registersBin } from "../../../bench/whole-console.ts";
import { flashedBackend } from "../../../emulator/backends/firmware/as-flashed.ts";
import { profile, record, runSketch } from "../../../emulator/backends/index.ts";
import { frameHash } from "../../../emulator/console/index.ts";
import { folderOf } from "../../../emulator/hardware/game-folder.ts";
import { WholeConsole } from "../../../emulator/hardware/whole-console.ts";
import { HOME } from "../../../emulator/inputs.ts";
import { FirmwareRunner } from "../../../emulator/page/firmware/runner.ts";
import { inputsOf, sketchOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";

const [LEFT, RIGHT, UP, A, B, MENU] = [2, 4, 8, 16, 32, 64];
const [GREEN, BLUE] = [0x07e0, 0x001f];
const MILLI = 48_000;

let bin;
beforeEach(async (context) => {
  needs(context, "arm-none-eabi-g++");
  bin ??= await registersBin();
});

const play = (buttons, firmware = {}, start = {}) =>
  record(flashedBackend({ bin, ...firmware }), inputsOf(buttons, start));

test("pictures, buttons and lights pass through the registers, at the timer's pace", async () => {
  const { frames, screen, failure } = await play([0, UP, HOME | LEFT]);
  const expected = new Uint16Array(80 * 64).fill(BLUE, 0, 3);
  expected[80 + 1] = expected[80 + 7] = 0xffff;
  expect([failure, frames[2].hash]).toEqual([undefined, frameHash(expected)]);
  expect(screen).toEqual(expected);
  // The lights follow their frame's picture.
  expect(frames.map(({ lights }) => lights)).toEqual([0, 0, 0xfd42].map((c) => Array(8).fill(c)));
  expect(frames[2].millis).toBe(40);
  expect((await play([0], { powerOn: true })).screen[0]).toBe(GREEN);
});

test("a transfer takes its 13.7 ms on the bus, and the timer's interrupt makes a tone", () => {
  let [readAt, sentAt] = [0, 0];
  const onButtons = () => (readAt = console.now);
  const console = new WholeConsole(bin, { onButtons, onTransfer: () => (sentAt = console.now) });
  console.buttons = UP;
  console.run(100 * MILLI);
  expect((sentAt - readAt) / MILLI).toBeGreaterThan(13.65);
  expect((sentAt - readAt) / MILLI).toBeLessThan(15);
  const samples = console.speaker.take(console.now).slice(-2205);
  expect(samples.filter((level, i) => level > 0 && samples[i - 1] <= 0)).toHaveLength(22);
});

test("skipping idle loops saves much of the work, and changes nothing", () => {
  const [skipping, plodding] = [true, false].map((isEnabled) => {
    const console = new WholeConsole(bin, { card: new Map() });
    console.chip.core.idleLoop.isEnabled = isEnabled;
    for (const buttons of [0, UP, B, 0]) {
      console.buttons = buttons;
      console.run(40 * MILLI);
    }
    const { core, bus } = console.chip;
    const state = [console.now, `${core.registers}`, frameHash(bus.ram16), core.handlerCycles];
    return { state, skipped: core.idleLoop.skippedCycles / console.now };
  });
  expect(skipping.state).toEqual(plodding.state);
  expect(skipping.skipped).toBeGreaterThan(0.2);
});

test("the save is read and written on the card, in the folder that the firmware makes", async () => {
  expect(folderOf(bin)).toBe("DEMO");
  const save = Uint8Array.of(5, 6, 7);
  const run = await play([A, 0, A], { folder: "DEMO" }, { save });
  expect([run.screen[160], run.save]).toEqual([7 << 11, Uint8Array.of(7, 6, 7)]);
  expect((await play([A], { folder: "DEMO" }, { save, card: false })).screen[160]).toBe(0);
});

test("the bootloader flashes the loader from the card, or says that there is none", async () => {
  const { failure } = await play([0, MENU, 0]);
  expect(failure.message).toBe("The firmware left for loader.bin, which is not on the card.");
  const files = new Map([["LOADER.BIN", bin]]);
  const { screen } = await play([0, 0, MENU, 0, 0], { files, powerOn: true });
  expect([...screen.subarray(0, 3)]).toEqual([BLUE, BLUE, 0]);
});

test("a bad access stops the console, with its address and its place", async () => {
  const { failure, frames } = await play([0, LEFT | RIGHT]);
  expect(frames).toHaveLength(1);
  expect(failure.message).toMatch(/faulted at 0x0000\w{4}: a write at 0x30000000/);
});

test("the page's runner loses no tap, and reports a changed file once it is whole", () => {
  const card = new Map([["DEMO/SAVE.SAV", Uint8Array.of(1)]]);
  const runner = new FirmwareRunner({ bin, card, powerOn: false, seed: 1 });
  const steps = [A, 0, A, 0, ...Array(30).fill(0)];
  const reports = steps.map((buttons) => runner.advance({ millis: 8, buttons }));
  expect(reports.flatMap(({ changes }) => changes).at(-1)).toEqual([
    "DEMO/SAVE.SAV",
    Uint8Array.of(3),
  ]);
  expect(runner.advance({ millis: 50, buttons: MENU }).stop).toContain("loader.bin");
});

const wired = (loop) => ({
  header: readBenchFile("drivers.h"),
  ino: sketchOf({
    globals: '#include "gbts.h"',
    setup: "drivers::begin();",
    loop: `gb.display.drawPixel(gb.frameCount, 5, RED);
      drivers::show(gb.display._buffer);
      drivers::light(0x1234);
      ${loop}`,
  }),
});

test("verify holds the panel to the framebuffer, and takes the lights from their wire", async () => {
  const late = "if (gb.frameCount == 3) gb.display.drawPixel(7, 9, RED);";
  const { frames, failure } = await runSketch("arm", wired(late), inputsOf(4));
  expect(frames.map(({ lights }) => lights[0])).toEqual([0x1234, 0x1234]);
  expect(failure.message).toMatch(/panel does not show the framebuffer.* x 14, y 18/);
});

test("profile leaves interrupts out of the cycles, and counts them in the time", async () => {
  const work = "for (volatile int i = 0; i < 150000; i++) continue;";
  const loop = `if (gb.frameCount == 2) ${work}`;
  const [plain, measured] = [
    await profile(sketchOf({ loop }), inputsOf(3)),
    await profile(wired(loop), inputsOf(3)),
  ];
  const extra = ({ frameCycles }) => frameCycles[1] - frameCycles[2];
  expect(extra(measured) / extra(plain)).toBeCloseTo(1, 1);
  expect([plain.time, measured.time]).toMatchObject([
    { isEstimate: true, lateFrames: 1 },
    { isEstimate: false, lateFrames: 1 },
  ]);
  expect(measured.time.worstMillis).toBeGreaterThan(13.7 + (1.15 * extra(plain)) / MILLI);
});
