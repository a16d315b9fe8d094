import { expect, test } from "vitest";
import { Clock } from "../../../emulator/hardware/clock.ts";
import { Timer } from "../../../emulator/hardware/chip/timer.ts";
import { Interrupts, SYS_TICK } from "../../../emulator/hardware/core/interrupts.ts";
import { binProblem } from "../../../emulator/hardware/firmware-image.ts";
import { findFile, formatDisk, readDisk } from "../../../emulator/hardware/parts/fat.ts";
import { Panel } from "../../../emulator/hardware/parts/panel.ts";
import { SdCard } from "../../../emulator/hardware/parts/sd-card.ts";

const bytes = (length) => Uint8Array.from({ length }, (_, i) => i % 251);

test("files come back from the disk, with long names, in folders and in any case", () => {
  const files = new Map([
    ["A folder with a long name/", bytes(0)],
    ["A folder with a long name/été.sav", bytes(20_000)],
    ["A folder with a long name/EMPTY", bytes(0)],
    ["LOADER.BIN", bytes(5)],
  ]);
  const disk = formatDisk(files);
  expect([...readDisk(disk)].map(String)).toEqual([...files].map(String));
  expect(findFile(files, "/loader.bin")).toEqual(bytes(5));
  const boot = Buffer.from(disk.buffer);
  // The number of clusters alone makes a disk FAT16.
  expect(boot.readUInt32LE(32) / boot[13]).toBeGreaterThan(4200);
  const twice = readDisk(
    formatDisk(
      new Map([
        ["a/x", bytes(1)],
        ["A/X", bytes(2)],
      ]),
    ),
  );
  expect([...twice.keys(), twice.get("a/x").length]).toEqual(["a/", "a/x", 2]);
  expect(() => formatDisk(new Map([["BIG", new Uint8Array(70e6)]]))).toThrow("do not fit");
});

test("the card starts as a high-capacity one, and moves runs of blocks", () => {
  const card = new SdCard(bytes(2048));
  const send = (list) => list.map((byte) => card.exchange(byte));
  const receive = (count) => send(Array(count).fill(0xff));
  const command = (number, argument = 0) => {
    send([0x40 | number, 0, 0, argument >> 8, argument & 0xff, 0x95]);
    return receive(2)[1];
  };
  expect([command(0), command(8, 0x1aa), ...receive(4)]).toEqual([1, 1, 0, 0, 1, 0xaa]);
  expect([command(55), command(41), command(58), receive(4)[0]]).toEqual([1, 0, 0, 0xc0]);
  expect(command(17, 4)).not.toBe(0);
  expect(command(25, 1)).toBe(0);
  for (const value of [0x4d, 0x51]) {
    send([0xfc, ...Array(512).fill(value), 0, 0]);
    expect(receive(1)).toEqual([5]);
  }
  send([0xfd]);
  expect(command(18, 1)).toBe(0);
  expect([receive(516).slice(1, 3), receive(516).slice(1, 3)]).toEqual([
    [0xfe, 0x4d],
    [0xfe, 0x51],
  ]);
  expect([command(12), ...receive(2)]).toEqual([0, 0xff, 0xff]);
});

test.each([
  [0x60, 1, 2],
  [0xa0, 158, 125],
  [0xc0, 157, 1],
  [0x00, 2, 126],
])("in orientation %i, column 1 of row 2 is the panel's pixel %i, %i", (orientation, x, y) => {
  const panel = new Panel(() => {});
  const commands = [
    [0x36, orientation],
    [0x2a, 0, 1, 0, 1],
    [0x2b, 0, 2, 0, 2],
    [0x2c, 0x12, 0x34],
  ];
  for (const [command, ...data] of commands) {
    panel.takeCommand(command);
    data.forEach((byte) => panel.takeData(byte));
  }
  expect(panel.pixels.indexOf(0x1234)).toBe(160 * y + x);
});

test("only a more urgent source interrupts a handler, and a line that stays up comes again", () => {
  const interrupts = new Interrupts(new Clock());
  interrupts.enabled = (1 << 6) | (1 << 20);
  [interrupts.priorities[6], interrupts.priorities[SYS_TICK]] = [3, 2];
  const next = () => interrupts.accept() && interrupts.vector;
  interrupts.setLine(6, true);
  interrupts.pend(1 << SYS_TICK);
  expect([next(), next()]).toEqual([15, false]);
  interrupts.pend(1 << 20);
  interrupts.mask(true);
  expect(next()).toBe(false);
  interrupts.mask(false);
  expect(next()).toBe(36);
  [0, 1].forEach(() => interrupts.finish());
  expect(next()).toBe(22);
  interrupts.finish();
  expect(next()).toBe(22);
});

test("a timer's reset switches its interrupt off, as a second gb.begin() needs", () => {
  const clock = new Clock();
  const interrupts = new Interrupts(clock);
  const timer = new Timer(clock, interrupts, 20);
  const pendsAfter = (...writes) => {
    interrupts.pending = 0;
    for (const [offset, value] of writes) timer.write(offset, 1, value);
    clock.wait(100);
    clock.ringAlarms();
    return interrupts.pending !== 0;
  };
  expect([pendsAfter([0x0d, 0x10], [0, 0x22]), pendsAfter([0, 1], [0, 0x22])]).toEqual([
    true,
    false,
  ]);
});

test("a file that is no firmware is known by its first words", () => {
  const bin = (stack, start, length = 0x200) => {
    const words = new Uint32Array(length / 4);
    words.set([stack, start]);
    return new Uint8Array(words.buffer);
  };
  expect(binProblem(bin(0x20007ffc, 0x4101))).toBeUndefined();
  expect(binProblem(bytes(0))).toBe("is empty");
  expect(binProblem(bin(0x20007ffc, 0x9001))).toBe("is cut short");
  expect(binProblem(bin(0x20007ffc, 0x4101, 0x40000))).toContain("larger");
  for (const foreign of [bytes(5), bytes(600), bin(0x20007ffc, 0x2101), bin(0x20030000, 0x4101)]) {
    expect(binProblem(foreign)).toContain("does not begin");
  }
});
