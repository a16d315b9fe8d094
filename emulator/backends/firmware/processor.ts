import { LR, PC, SP } from "../../hardware/core/registers.ts";
import type { Core } from "../../hardware/core/core.ts";

/** Addresses in the bootloader's flash, where no code of a sketch lies. */
const RETURN_TRAP = 0x100;
export const FREE_TRAP = 0x104;

export type Call = [address: number, ...values: number[]];

/** Steps into a running firmware's calls, from hooks at the entries of functions. */
export class Processor {
  private readonly registers: Int32Array;
  private readonly awaitedReturns: (() => void)[] = [];

  constructor(readonly core: Core) {
    this.registers = core.registers;
    core.hook(RETURN_TRAP, () => this.awaitedReturns.pop()!());
  }

  get sp(): number {
    return this.registers[SP];
  }

  get returnAddress(): number {
    return this.registers[LR] & ~1;
  }

  /** Skips the function. */
  returnNow(result = 0): void {
    this.core.returnNow(result);
  }

  /** Calls `action` as the function returns, as if at its entry again. */
  onReturn(action: () => void): void {
    const caller = this.registers[LR];
    this.registers[LR] = RETURN_TRAP | 1;
    this.awaitedReturns.push(() => {
      this.registers[LR] = caller;
      this.registers[PC] = this.returnAddress;
      action();
    });
  }

  /** Makes these calls in place of a void function, then `done`, and returns. */
  callInstead(calls: Iterator<Call>, done: () => void): void {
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
}
