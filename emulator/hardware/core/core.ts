import { FLASH_END, FLASH_START, RAM_BYTES, RAM_START } from "../../../common/console.ts";
import type { Bus } from "../bus.ts";
import type { Clock } from "../clock.ts";
import { HardFault, hex } from "../halt.ts";
import { LR, packFlags, PC, REGISTER_WORDS, SP, unpackFlags } from "./registers.ts";
import { translate, type Block } from "./translate.ts";
import { IdleLoop } from "./idle-loop.ts";
import { Interrupts } from "./interrupts.ts";

/** To enter a handler, and as many to leave it. */
const EXCEPTION_CYCLES = 15;
/** What an exception saves on the stack, below the status register. */
const STACKED = [0, 1, 2, 3, 12, 14, 15];
const FRAME_BYTES = 32;
const [THUMB_STATE, STACK_WAS_ALIGNED] = [1 << 24, 1 << 9];
/** The values in LR that end a handler. */
const [TO_HANDLER, TO_MAIN_STACK, TO_PROCESS_STACK] = [-15, -7, -3];
const [MAIN_STACK, PROCESS_STACK, PRIMASK, CONTROL] = [8, 9, 16, 20];
const RAM_END = RAM_START + RAM_BYTES;

/** A Cortex-M0+ that counts cycles and lets a harness step in at chosen addresses. */
export class Core {
  readonly registers = new Int32Array(REGISTER_WORDS);
  readonly interrupts: Interrupts;
  readonly idleLoop: IdleLoop;
  vectorTable = FLASH_START;

  /** Whether work adds to the counts. It never does in a handler. */
  isCounting = false;
  /** Counted cycles for each halfword of flash, once `attributeCycles` has been called. */
  readonly cyclesAt = new Float64Array(FLASH_END / 2);
  /** All the time spent in handlers. */
  handlerCycles = 0;
  /** The lowest stack pointer outside handlers, since a harness last set this. */
  lowestSp = RAM_END;
  /** The lowest stack pointer ever. */
  deepestSp = RAM_END;

  private isPaused = false;
  private counted = 0;
  private countedUntil = 0;
  private attributes = false;
  private usesProcessStack = false;
  /** The stack pointer that is not in use. */
  private otherSp = 0;
  private threadIsCounting = false;
  private leftThreadAt = 0;
  private interruptedPc = 0;
  private readonly hooks = new Map<number, () => void>();
  /** By the halfword of flash at which they start. */
  private readonly blocks = new Array<Block | undefined>(FLASH_END / 2).fill(undefined);
  /** Code in RAM may change, so it runs an instruction at a time, known by its place and bytes. */
  private readonly blocksInRam = new Map<string, Block>();

  constructor(
    readonly bus: Bus,
    readonly clock: Clock,
  ) {
    this.interrupts = new Interrupts(clock);
    this.idleLoop = new IdleLoop(this.registers, bus, clock);
    this.registers[SP] = bus.read32(FLASH_START) & ~3;
    this.registers[PC] = bus.read32(FLASH_START + 4) & ~1;
  }

  /** Where the code outside handlers has got to. */
  get threadPc(): number {
    return this.interrupts.active.length > 0 ? this.interruptedPc : this.registers[PC];
  }

  /** Must follow any change to flash. */
  forgetBlocks(): void {
    this.blocks.fill(undefined);
  }

  /** Calls `action` whenever the instruction at `address` is about to run. Set hooks before `run`. */
  hook(address: number, action: () => void): void {
    this.hooks.set(address, action);
  }

  /** Keeps `cyclesAt`, which slows the core. Call it before `run`. */
  attributeCycles(): void {
    this.attributes = true;
  }

  /** From a hook: starts or stops counting. */
  count(isCounting: boolean): void {
    if (this.isCounting) this.counted += this.clock.worked - this.countedUntil;
    this.countedUntil = this.clock.worked;
    this.isCounting = isCounting;
  }

  /** The cycles counted since the last call. */
  takeCount(): number {
    this.count(this.isCounting);
    const { counted } = this;
    this.counted = 0;
    return counted;
  }

  /** From a hook at a function's entry: skips the function. */
  returnNow(result = 0): void {
    this.registers[0] = result;
    this.registers[PC] = this.registers[LR] & ~1;
  }

  /** Runs until that time, or until `pause` is called. */
  run(until: number): void {
    const { clock, registers, blocks } = this;
    this.isPaused = false;
    while (clock.now < until && !this.isPaused) {
      clock.ringAlarms();
      if (this.interrupts.accept()) this.enterHandler();
      this.idleLoop.forget();
      clock.beginSlice(until);
      while (clock.spent < clock.limit) {
        const pc = registers[PC];
        if (pc >>> 0 < FLASH_END) (blocks[pc >> 1] ??= this.blockAt(pc))();
        else this.runOutsideFlash(pc);
      }
    }
  }

  pause(): void {
    this.isPaused = true;
    this.clock.endSlice();
  }

  // Blocks call the members from here to `writeSpecial`.

  /** Brings PC and the clock up to date, since a device may ask the time and an access may fault. */
  readonly busAt = (pc: number, spent: number): Bus => {
    this.registers[PC] = pc;
    this.clock.spent = spent;
    return this.bus;
  };

  /** WFI. Waking before an interrupt is allowed, so it lasts only to the next alarm. */
  sleep(spent: number): void {
    this.clock.wait(Math.max(0, this.clock.limit - spent));
  }

  noteStack(sp: number): void {
    if (sp < this.deepestSp) this.deepestSp = sp;
    if (sp < this.lowestSp && this.interrupts.active.length === 0) this.lowestSp = sp;
  }

  refuseInstruction(pc: number): never {
    this.registers[PC] = pc;
    throw new HardFault("an undefined instruction");
  }

  refuseJump(pc: number, target: number): never {
    this.registers[PC] = pc;
    throw new HardFault(`a jump to ${hex(target)}, which is no function's address`);
  }

  readSpecial(register: number, into: number): void {
    this.registers[into] = this.special(register);
  }

  writeSpecial(register: number, value: number): void {
    if (register === PRIMASK) this.interrupts.mask((value & 1) !== 0);
    else if (register === CONTROL) {
      if (this.interrupts.active.length === 0) this.chooseStack((value & 2) !== 0);
    } else if (register === MAIN_STACK || register === PROCESS_STACK) {
      if (this.isInUse(register)) this.registers[SP] = value & ~3;
      else this.otherSp = value & ~3;
    } else if (register < 4) unpackFlags(this.registers, value);
  }

  private special(register: number): number {
    if (register === PRIMASK) return Number(this.interrupts.isMasked);
    if (register === CONTROL) return Number(this.usesProcessStack) << 1;
    if (register === MAIN_STACK || register === PROCESS_STACK) {
      return this.isInUse(register) ? this.registers[SP] : this.otherSp;
    }
    // The views of the status register: bit 0 adds the handler's number, and bit 2 drops the flags.
    const flags = register & 4 ? 0 : packFlags(this.registers);
    return register & 1 ? flags | this.interrupts.vector : flags;
  }

  private blockAt(pc: number): Block {
    const { hooks, attributes, registers } = this;
    const block = translate(this, pc, { isBoundary: (address) => hooks.has(address), attributes });
    const hook = hooks.get(pc);
    if (!hook) return block;
    return () => {
      hook();
      if (registers[PC] === pc) block();
      else this.idleLoop.forget();
    };
  }

  private runOutsideFlash(pc: number): void {
    if ((pc | 15) === -1 && this.interrupts.active.length > 0) return this.leaveHandler(pc | 1);
    if (pc < RAM_START || pc >= RAM_END)
      throw new HardFault(`a jump to ${hex(pc)}, where there is no code`);
    const key = `${pc} ${this.bus.peek(pc).subarray(0, 4)}`;
    if (!this.blocksInRam.has(key)) this.blocksInRam.set(key, this.blockAt(pc));
    this.blocksInRam.get(key)!();
  }

  private isInUse(stack: number): boolean {
    return (stack === PROCESS_STACK) === this.usesProcessStack;
  }

  private chooseStack(usesProcessStack: boolean): void {
    if (usesProcessStack === this.usesProcessStack) return;
    [this.registers[SP], this.otherSp] = [this.otherSp, this.registers[SP]];
    this.usesProcessStack = usesProcessStack;
  }

  private enterHandler(): void {
    const { registers: r, bus, clock } = this;
    const status = packFlags(r) | THUMB_STATE | (r[SP] & 4 ? STACK_WAS_ALIGNED : 0);
    const frame = (r[SP] - FRAME_BYTES) & ~7;
    this.noteStack((r[SP] = frame));
    for (let i = 0; i < STACKED.length; i++) bus.write32(frame + 4 * i, r[STACKED[i]]);
    bus.write32(frame + FRAME_BYTES - 4, status);
    if (this.interrupts.active.length > 1) r[LR] = TO_HANDLER;
    else {
      r[LR] = this.usesProcessStack ? TO_PROCESS_STACK : TO_MAIN_STACK;
      this.chooseStack(false);
      this.threadIsCounting = this.isCounting;
      this.count(false);
      this.leftThreadAt = clock.now;
      this.interruptedPc = r[PC];
      bus.useCacheOf("handler");
    }
    r[PC] = bus.read32(this.vectorTable + 4 * this.interrupts.vector) & ~1;
    clock.spent += EXCEPTION_CYCLES;
  }

  private leaveHandler(destination: number): void {
    const { registers: r, bus, clock } = this;
    this.interrupts.finish();
    this.chooseStack(destination === TO_PROCESS_STACK);
    const frame = r[SP];
    for (let i = 0; i < STACKED.length; i++) r[STACKED[i]] = bus.read32(frame + 4 * i);
    const status = bus.read32(frame + FRAME_BYTES - 4);
    unpackFlags(r, status);
    r[PC] &= ~1;
    r[SP] = frame + FRAME_BYTES + (status & STACK_WAS_ALIGNED ? 4 : 0);
    clock.spent += EXCEPTION_CYCLES;
    if (this.interrupts.active.length > 0) return;
    this.count(this.threadIsCounting);
    this.handlerCycles += clock.now - this.leftThreadAt;
    bus.useCacheOf("thread");
  }
}
