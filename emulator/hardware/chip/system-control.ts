import type { Core } from "../core/core.ts";
import { CHIP_SOURCES, PEND_SV, SUPERVISOR_CALL, SYS_TICK } from "../core/interrupts.ts";
import { Registers } from "./registers.ts";
import { SysTick } from "./sys-tick.ts";

const [SYS_TICK_START, SYS_TICK_END] = [0x10, 0x20];
const [SET_ENABLE, CLEAR_ENABLE, SET_PENDING, CLEAR_PENDING] = [0x100, 0x180, 0x200, 0x280];
const PRIORITIES = 0x400;
const [STATE, VECTOR_TABLE, RESET_CONTROL] = [0xd04, 0xd08, 0xd0c];
const CORE_PRIORITIES = [
  [SUPERVISOR_CALL, 0xd1f],
  [PEND_SV, 0xd22],
  [SYS_TICK, 0xd23],
];
/** The bit of STATE that shows and sets each as pending. The one below it clears. */
const [SYS_TICK_BIT, PEND_SV_BIT] = [26, 28];
const RESET_REQUEST = 0x05fa0004;

/** The core's own registers: the interrupt controller's, the system block's and SysTick's. */
export class SystemControl extends Registers {
  private readonly sysTick: SysTick;

  constructor(
    private readonly core: Core,
    private readonly reset: () => void,
  ) {
    super(new Uint8Array(0x1000));
    this.sysTick = new SysTick(core.clock, core.interrupts);
  }

  override read(offset: number, size: number): number {
    const { enabled, pending, vector } = this.core.interrupts;
    if (offset >= SYS_TICK_START && offset < SYS_TICK_END) return this.sysTick.read(offset);
    if (offset === SET_ENABLE || offset === CLEAR_ENABLE) return enabled;
    if (offset === SET_PENDING || offset === CLEAR_PENDING) return pending & CHIP_SOURCES;
    if (offset === VECTOR_TABLE) return this.core.vectorTable;
    if (offset !== STATE) return super.read(offset, size);
    const sysTick = ((pending >> SYS_TICK) & 1) << SYS_TICK_BIT;
    return sysTick | (((pending >> PEND_SV) & 1) << PEND_SV_BIT) | vector;
  }

  override write(offset: number, size: number, value: number): void {
    const { interrupts, clock } = this.core;
    super.write(offset, size, value);
    if (offset >= SYS_TICK_START && offset < SYS_TICK_END) this.sysTick.write(offset, value);
    else if (offset === SET_ENABLE) interrupts.enabled |= value & CHIP_SOURCES;
    else if (offset === CLEAR_ENABLE) interrupts.enabled &= ~value;
    else if (offset === SET_PENDING) interrupts.pend(value & CHIP_SOURCES);
    else if (offset === CLEAR_PENDING) interrupts.pending &= ~(value & CHIP_SOURCES);
    else if (offset === VECTOR_TABLE) this.core.vectorTable = value & ~0x7f;
    else if (offset === RESET_CONTROL && value === RESET_REQUEST) this.reset();
    else if (offset === STATE) {
      this.setPending(SYS_TICK, value >> (SYS_TICK_BIT - 1));
      this.setPending(PEND_SV, value >> (PEND_SV_BIT - 1));
    } else this.readPriorities();
    clock.endSlice();
  }

  private setPending(source: number, bits: number): void {
    if (bits & 2) this.core.interrupts.pend(1 << source);
    if (bits & 1) this.core.interrupts.pending &= ~(1 << source);
  }

  /** A priority is the top two bits of its byte. */
  private readPriorities(): void {
    const { priorities } = this.core.interrupts;
    priorities.forEach((_, source) => (priorities[source] = this.bytes[PRIORITIES + source] >> 6));
    for (const [source, offset] of CORE_PRIORITIES) priorities[source] = this.bytes[offset] >> 6;
  }
}
