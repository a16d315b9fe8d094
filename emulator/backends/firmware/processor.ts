import { RP2040 } from "rp2040js";
import { BusError, type Bus } from "./bus.ts";
import { FLASH_END, FLASH_START } from "./elf.ts";

type Core = RP2040["core"];

/** rp2040js does not export its core's class. */
let CoreClass: new (bus: Bus) => Core;

const [SP, LR, PC] = [13, 14, 15];
const BRANCH_TO_SELF = 0xe7fe;
/** Addresses in the bootloader's flash, where no code of a sketch lies. */
const RETURN_TRAP = 0x100;
export const FREE_TRAP = 0x104;

/** A Cortex-M0+ that counts cycles and lets the harness step in at chosen addresses. */
export class Processor {
  /** While true, cycles add to `countedCycles` and `cyclesAt`. */
  counting = false;
  countedCycles = 0;
  /** Counted cycles for each halfword of flash. */
  readonly cyclesAt = new Float64Array(FLASH_END / 2);
  /** The lowest stack pointer since the harness last set this. */
  lowestSp = 0x7fffffff;
  stopped = false;
  /** The address of the latest instruction in flash, for a fault's message. */
  lastPc = 0;
  readonly registers: Uint32Array;

  private readonly core: Core;
  private readonly isHooked = new Uint8Array(FLASH_END / 2);
  private readonly hooks = new Map<number, () => void>();
  private readonly awaitedReturns: (() => void)[] = [];

  constructor(private readonly bus: Bus) {
    CoreClass ??= new RP2040().core.constructor as typeof CoreClass;
    const undefinedInstruction = (): never => {
      throw new BusError("an undefined instruction");
    };
    const logger = { warn: undefinedInstruction, info() {} };
    this.core = new CoreClass(Object.assign(bus, { logger, onBreak: undefinedInstruction }));
    this.core.VTOR = FLASH_START;
    this.registers = this.core.registers;
    this.core.reset();
    this.hook(RETURN_TRAP, () => this.awaitedReturns.pop()!());
  }

  get sp(): number {
    return this.registers[SP];
  }

  /** No interrupt ever comes, so nothing leaves a branch to itself. */
  get isInEmptyLoop(): boolean {
    const [low, high] = this.bus.peek(this.lastPc);
    return !this.stopped && (high << 8) + low === BRANCH_TO_SELF;
  }

  get returnAddress(): number {
    return this.registers[LR] & ~1;
  }

  /** Calls `action` whenever the instruction at `address` is about to run. */
  hook(address: number, action: () => void): void {
    this.isHooked[address >> 1] = 1;
    this.hooks.set(address, action);
  }

  /** From a hook at a function's entry: skips the function. */
  returnNow(result = 0): void {
    this.registers[0] = result;
    this.registers[PC] = this.returnAddress;
  }

  /** From a hook at a function's entry: calls `action` as it returns, as if at its entry again. */
  onReturn(action: () => void): void {
    const caller = this.registers[LR];
    this.registers[LR] = RETURN_TRAP | 1;
    this.awaitedReturns.push(() => {
      this.registers[LR] = caller;
      this.registers[PC] = this.returnAddress;
      action();
    });
  }

  /** From a hook at a void function's entry: makes these calls instead, then `done`, and returns. */
  callInstead(calls: Iterator<[address: number, ...values: number[]]>, done: () => void): void {
    const next = calls.next();
    if (next.done) {
      this.returnNow();
      return done();
    }
    const [address, ...values] = next.value;
    this.registers.set(values);
    this.registers[PC] = address & ~1;
    this.onReturn(() => this.callInstead(calls, done));
  }

  /** Runs at most this many instructions. */
  run(instructions: number): void {
    const { core, bus, registers, isHooked, cyclesAt } = this;
    for (let left = instructions; left > 0; left--) {
      const pc = registers[PC] | 0;
      if (isHooked[pc >> 1] === 1) {
        this.hooks.get(pc & ~1)!();
        if (this.stopped) return;
        if (registers[PC] !== pc) continue;
      }
      if (pc >= FLASH_START && pc < FLASH_END) this.lastPc = pc;
      bus.waitStates = 0;
      const cycles = core.executeInstruction() + bus.waitStates;
      if (this.counting) {
        this.countedCycles += cycles;
        cyclesAt[pc >> 1] += cycles;
      }
      const sp = registers[SP] | 0;
      if (sp < this.lowestSp) this.lowestSp = sp;
    }
  }
}
