// Our core against rp2040js's, which was written from the same manual by other people.
import { RP2040 } from "rp2040js";
import { expect, test } from "vitest";
import { Bus } from "../../../emulator/hardware/bus.ts";
import { Clock } from "../../../emulator/hardware/clock.ts";
import { Core } from "../../../emulator/hardware/core/core.ts";
import { packFlags, unpackFlags } from "../../../emulator/hardware/core/registers.ts";
import { translate } from "../../../emulator/hardware/core/translate.ts";
import { HardFault } from "../../../emulator/hardware/halt.ts";

const START = 0x8000;
const TheirCore = new RP2040().core.constructor;

let state = 1;
const random = () => (state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9) >>> 0;
const below = (limit) => (random() >>> 8) % limit;
const pick = (list) => list[below(list.length)];
const inRam = () => 0x20001000 + 4 * below(0x1000);
const EDGES = [0, 1, -1, 31, 32, 33, 64, 255, 256, 2 ** 31, 2 ** 31 - 1];
const anyValue = () => pick([random, inRam, () => pick(EDGES), () => 4 * below(0x4000)])();

class Pair {
  buses = [0, 1].map(() => new Bus(new Clock()));
  ours = new Core(this.buses[0], this.buses[0].clock);
  theirs;
  theirCycles = 0;

  constructor() {
    const bus = this.buses[1];
    const refuse = () => {
      throw new HardFault("an undefined instruction");
    };
    const chip = { logger: { warn: refuse, info() {} }, onBreak: refuse };
    for (const bits of [8, 16, 32]) {
      chip[`readUint${bits}`] = (address) => bus[`read${bits}`](address | 0) >>> 0;
      chip[`writeUint${bits}`] = (address, value) => bus[`write${bits}`](address | 0, value);
    }
    this.theirs = new TheirCore(chip);
    const [ram, flash] = [bus.ram32.map(random), bus.flash32.map(random)];
    for (const each of this.buses) {
      each.guardsNull = true;
      each.ram32.set(ram);
      each.flash32.set(flash);
    }
  }

  /** Gives both the same code and registers. */
  load(halfwords, pc, valueOf = anyValue) {
    const registers = [...Array.from({ length: 13 }, (_, i) => valueOf(i)), inRam(), random(), pc];
    const flags = random() & 0xf0000000;
    for (const bus of this.buses) {
      bus.flash16.set(halfwords, pc / 2);
      bus.cachedLines.fill(-1);
      bus.clock.spent = 0;
    }
    this.ours.registers.set(registers);
    this.theirs.registers.set(registers);
    unpackFlags(this.ours.registers, flags);
    this.theirs.APSR = flags;
    this.theirCycles = 0;
  }

  stepTheirs() {
    this.theirCycles += this.theirs.executeInstruction();
  }

  /** Registers, flags, PRIMASK and cycles. */
  get states() {
    const { ours, theirs, buses } = this;
    const flags = packFlags(ours.registers);
    return [
      `${ours.registers.subarray(0, 16)} ${flags} ${ours.interrupts.isMasked} ${buses[0].clock.spent}`,
      `${new Int32Array(theirs.registers)} ${theirs.APSR | 0} ${theirs.PM} ${this.theirCycles + buses[1].clock.spent}`,
    ];
  }

  get hasSameRam() {
    return Buffer.from(this.buses[0].ram.buffer).equals(this.buses[1].ram);
  }
}

function faultOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof HardFault) return error.message;
    throw error;
  }
}

/** The manual leaves these open, or they belong to the system, which has tests of its own. */
function isOutOfScope(op) {
  const usesPc = (op & 0x87) === 0x87 || (op & 0x78) === 0x78;
  const storesItsBase = op >> 11 === 0b11000 && (op >> ((op >> 8) & 7)) & 1;
  const isOddJump = op >> 8 === 0x47 && ((op & 7) !== 0 || usesPc || op === 0x47f0);
  return (op >> 8 === 0x45 && usesPc) || storesItsBase || isOddJump || op >> 8 === 0xdf;
}

test("each instruction leaves the same registers, flags, memory and cycles", () => {
  const pair = new Pair();
  const narrow = Array.from({ length: 0xe800 / 8 }, (_, i) => [8 * i + below(8)]);
  const arithmetic = Array.from({ length: 3000 }, () => [0x4000 + below(0x400)]);
  const calls = Array.from({ length: 200 }, () => [0xf000 + below(0x800), 0xd000 | random()]);
  const system = [
    [0xb672],
    [0xb662],
    [0xbf00],
    [0xf3bf, 0x8f5f],
    [0xf3ef, 0x8310],
    [0xf382, 0x8810],
  ];
  let completed = 0;
  for (const halfwords of [...narrow, ...arithmetic, ...calls, ...system]) {
    if (isOutOfScope(halfwords[0])) continue;
    const pc = START + 2 * below(4);
    pair.load(halfwords, pc);
    const ours = faultOf(translate(pair.ours, pc, { isBoundary: () => true, attributes: false }));
    const theirs = faultOf(() => pair.stepTheirs());
    const name = halfwords[0].toString(16);
    // rp2040js follows a jump to an even address, at which a real core faults.
    if (ours?.includes("no function's address")) continue;
    if (ours !== theirs) expect(ours, name).toBe(theirs);
    if (ours) continue;
    const [left, right] = pair.states;
    if (left !== right || !pair.hasSameRam)
      expect([left, pair.hasSameRam], name).toEqual([right, true]);
    completed++;
  }
  expect(completed).toBeGreaterThan(8000);
});

test("a block of many, with its branches and loops, ends where single steps do", () => {
  const pair = new Pair();
  const LENGTH = 40;
  // r6 points into flash and r7 into RAM, and nothing writes either.
  const anyInstruction = (_, place) => {
    const [target, source] = [below(6), below(8) << 3];
    const offset = below(LENGTH) - place - 2;
    return pick([
      (below(0x20) << 6) | (below(3) << 11) | source | target,
      0x1800 | (below(0x20) << 6) | source | target,
      0x2000 | (below(4) << 11) | (target << 8) | below(256),
      0x4000 | (below(16) << 6) | source | target,
      0x4800 | (target << 8) | below(256),
      0x6000 | (below(6) << 11) | (below(32) << 6) | (7 << 3) | target,
      0x6800 | (below(32) << 6) | (6 << 3) | target,
      0xd000 | (below(14) << 8) | (offset & 0xff),
      below(4) === 0 ? 0xe000 | (offset & 0x7ff) : 0xbf00,
    ]);
  };
  let steps = 0;
  for (let program = 0; program < 150; program++) {
    const code = [
      ...Array.from({ length: LENGTH }, anyInstruction),
      0xe000 | ((-LENGTH - 2) & 0x7ff),
    ];
    pair.load(code, START, (number) => [0x9000, inRam()][number - 6] ?? anyValue());
    const { ours, buses } = pair;
    const blocks = new Map();
    ours.idleLoop.isEnabled = false;
    for (ours.clock.limit = 600; ours.clock.spent < ours.clock.limit;) {
      const pc = ours.registers[15];
      if (!blocks.has(pc))
        blocks.set(pc, translate(ours, pc, { isBoundary: () => false, attributes: false }));
      blocks.get(pc)();
      for (; pair.theirCycles + buses[1].clock.spent < ours.clock.spent; steps++) pair.stepTheirs();
      const [left, right] = pair.states;
      if (left !== right) expect(left, `program ${program}`).toBe(right);
    }
    expect(pair.hasSameRam).toBe(true);
  }
  expect(steps).toBeGreaterThan(40_000);
});
