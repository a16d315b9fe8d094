import { describe, expect, test } from "vitest";
import { demangle } from "../../../emulator/backends/firmware/demangle.ts";
import { formatDisk, readSave } from "../../../emulator/backends/firmware/fat.ts";
import { ConsolePeripherals } from "../../../emulator/backends/firmware/peripherals.ts";
import { SdCard } from "../../../emulator/backends/firmware/sd-card.ts";
import { buildSketch, firmwareSize, profileFirmware } from "../../../emulator/backends/index.ts";
import { readElf, runSketch } from "../../../emulator/backends/index.ts";
import { Refusal } from "../../../common/user-error.ts";
import { inputsOf, sketchOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";

test.each([
  ["memset", "memset"],
  ["__udivsi3", "__udivsi3"],
  ["_Z6randomll", "random"],
  ["_ZL4stepv.constprop.0", "step"],
  ["_ZN4gameL5paintEPKmS1_.isra.0.part.3", "game::paint"],
  ["_ZN4game4FrogC2Ev", "game::Frog::Frog"],
  ["_ZN14Gamebuino_Meta5ImageD1Ev", "Gamebuino_Meta::Image::~Image"],
  ["_ZNK14Gamebuino_Meta5Image5widthEv", "Gamebuino_Meta::Image::width"],
  ["_ZN4game4gbts5printIPKclJbEEEvT_T0_DpT1_", "game::gbts::print"],
  ["_ZN4game4GridILi80EA64_hNS_4CellEE4fillEv", "game::Grid::fill"],
  ["_ZN12_GLOBAL__N_14sendEv", "send"],
  ["_ZZN4game4drawEvENKUliE_clEi", "game::draw"],
  ["_ZN4game5étéEv", "game::été"],
])("%s is %s", (symbol, name) => expect(demangle(symbol)).toBe(name));

describe("the ELF reader", () => {
  let built;
  async function program(context) {
    needs(context, "arm-none-eabi-g++");
    built ??= await buildSketch("arm", sketchOf({ globals: "volatile int n = 7;", loop: "n++;" }));
    return Buffer.from(built.program);
  }

  test("finds a variable and its initial value", async (context) => {
    const elf = readElf(await program(context));
    const { address, size } = elf.symbols.find(({ name }) => name === "n")!;
    const data = elf.segments.find((segment) => segment.address === address)!;
    expect([size, ...data.bytes.subarray(0, 4)]).toEqual([4, 7, 0, 0, 0]);
    expect(firmwareSize(elf).flash).toBe(data.loadAddress + data.bytes.length - 0x4000);
    expect(firmwareSize(elf).staticRam).toBeGreaterThan(10_240);
  });

  test("passes over the headers that an old linker loads below the sketch", async (context) => {
    const file = await program(context);
    const header = file.readUInt32LE(28);
    const [offset, size] = [file.readUInt32LE(header + 4), file.readUInt32LE(header + 16)];
    const old = Buffer.from(file);
    const fields = [0, 0x4000 - offset, 0x4000 - offset, offset + size, offset + size];
    fields.forEach((value, i) => old.writeUInt32LE(value, header + 4 + 4 * i));
    expect(readElf(old).segments[0]).toEqual(readElf(file).segments[0]);
  });

  test("says what is wrong with another file", async (context) => {
    const file = await program(context);
    const patched = (at, byte) => Buffer.from(file).fill(byte, at, at + 1);
    const read = (bytes) => () => readElf(bytes, "x.elf");
    expect(read(Buffer.alloc(0))).toThrow(/^x\.elf is not an ELF file\. Give/);
    expect(read(patched(18, 62))).toThrow(/another processor/);
    expect(read(patched(16, 1))).toThrow(/not a linked program/);
    expect(read(patched(file.readUInt32LE(28) + 13, 0x20))).toThrow(/console's flash/);
    for (const length of [4, 19, 60, 5000, file.length - 1]) {
      expect(read(file.subarray(0, length))).toThrow(Refusal);
    }
    const stripped = patched(48, 0);
    await expect(profileFirmware(stripped, inputsOf(1))).rejects.toThrow(/unstripped/);
  });

  test("counts the RAM that a run never touched", async (context) => {
    const { firmware, stack } = await profileFirmware(await program(context), inputsOf(2));
    const free = 32_768 - firmware.staticRam;
    expect(firmware.untouchedRam).toBeLessThan(free - stack);
    expect(firmware.untouchedRam).toBeGreaterThan(free - 300);
  });
});

describe("the SD card", () => {
  const save = Uint8Array.from({ length: 1300 }, (_, i) => i % 251);

  /** A driver like the library's, on the console's registers. */
  function driver(disk) {
    const chip = new ConsolePeripherals(new SdCard(disk));
    const transfer = (byte = 0xff) => (chip.write(0x42001828, byte), chip.read(0x42001828));
    const receive = (count) => Array.from({ length: count }, () => transfer());
    function command(number, argument = 0) {
      const packet = Buffer.from([0x40 | number, 0, 0, 0, 0, 0x95]);
      packet.writeUInt32BE(argument, 1);
      packet.forEach((byte) => transfer(byte));
      return receive(2)[1];
    }
    function read(block) {
      expect([command(17, block), transfer()]).toEqual([0, 0xfe]);
      return Buffer.from(receive(514).slice(0, 512));
    }
    return { select: () => chip.write(0x41004414, 1 << 27), transfer, receive, command, read };
  }

  test("answers only when selected, and starts as a high-capacity card", () => {
    const { select, command, receive } = driver(formatDisk("Game", null));
    expect(command(0)).toBe(0xff);
    select();
    expect([command(0), command(8, 0x1aa), ...receive(4)]).toEqual([1, 1, 0, 0, 1, 0xaa]);
    expect([command(55), command(41), command(58), receive(4)[0]]).toEqual([1, 0, 0, 0xc0]);
    expect(command(17, 1 << 20)).not.toBe(0);
  });

  test("holds the save where a FAT16 reader looks for it, and keeps what is written", () => {
    const disk = formatDisk("AFolderWithALongName", save);
    const { select, command, transfer, read } = driver(disk);
    select();
    const boot = read(0);
    const root = boot.readUInt16LE(14) + boot[16] * boot.readUInt16LE(22);
    const data = root + boot.readUInt16LE(17) / 16;
    expect((boot.readUInt16LE(19) - data) / boot[13]).toBeGreaterThan(4085);
    const entries = read(root);
    const part = (at) =>
      [
        [1, 11],
        [14, 26],
        [28, 32],
      ].map(([a, b]) => entries.toString("utf16le", at + a, at + b));
    expect([...part(32), ...part(0)].join("").split("\0")[0]).toBe("AFolderWithALongName");
    const folder = read(data + entries.readUInt16LE(64 + 26) - 2);
    expect(folder.toString("latin1", 64, 75)).toBe("SAVE    SAV");
    const block = data + folder.readUInt16LE(64 + 26) - 2;
    expect(read(block)).toEqual(Buffer.from(save.subarray(0, 512)));

    expect(command(24, block)).toBe(0);
    for (const byte of [0xfe, ...Array(512).fill(0x4d), 0, 0]) transfer(byte);
    expect(transfer() & 0x1f).toBe(5);
    expect(readSave(disk)).toEqual(save.slice().fill(0x4d, 0, 512));
  });

  test("is read by a firmware that waits for the clock and for DMA, as the real one does", async (context) => {
    needs(context, "arm-none-eabi-g++");
    const globals = `
      static volatile uint32_t _ulTickCount, transferDone;
      extern "C" __attribute__((noipa)) void yield() {}
      struct SdSpiAltDriver {
        __attribute__((noipa)) void receive(uint8_t *, size_t) { while (!transferDone); }
        __attribute__((noipa)) void send(const uint8_t *, size_t) { while (!transferDone); }
      } spi;
      const uint8_t readBootBlock[] = {0x40 | 17, 0, 0, 0, 0, 0x87};
      uint8_t answer[3 + 512];`;
    const setup = `
      while (_ulTickCount < 100) yield();
      *(volatile uint32_t *)0x41004414 = 1 << 27;
      spi.send(readBootBlock, sizeof readBootBlock);
      spi.receive(answer, sizeof answer);
      SerialUSB.print(answer[3 + 510], HEX);`;
    const run = await runSketch("arm", sketchOf({ globals, setup }), inputsOf(1));
    expect([run.log, run.failure]).toEqual(["55", undefined]);
  });

  test("has no save unless given one", () => {
    expect(readSave(formatDisk("Game", null))).toBeNull();
  });
});
