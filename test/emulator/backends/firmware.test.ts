import { describe, expect, test } from "vitest";
import { demangle } from "../../../emulator/backends/firmware/demangle.ts";
import { buildSketch, firmwareSize, profileFirmware } from "../../../emulator/backends/index.ts";
import { readElf } from "../../../emulator/backends/index.ts";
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
