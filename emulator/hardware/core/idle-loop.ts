import type { Bus } from "../bus.ts";
import type { Clock } from "../clock.ts";
import { REGISTER_WORDS, SP } from "./registers.ts";

const NONE = -1;
/** How many other backward branches one turn of an idle loop may take. */
const DETOURS = 4;

/**
 * Skips the time that a firmware spends polling. If a turn of a loop touches no device, changes no
 * live memory and ends with the registers that it began with, every further turn does the same
 * until an alarm rings. Whole turns are skipped, so the outcome is that of running them.
 */
export class IdleLoop {
  /** Tests switch skipping off, to show that it changes nothing. */
  isEnabled = true;
  skippedCycles = 0;

  /** The backward branch that is being watched. */
  private branch = NONE;
  private stack = 0;
  private detours = 0;
  private digest = 0;
  /** When `before` was taken, or NONE. */
  private beforeAt = NONE;
  private readonly before = new Int32Array(REGISTER_WORDS);

  constructor(
    private readonly registers: Int32Array,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  forget(): void {
    this.branch = NONE;
  }

  /** The frames of functions that the loop calls are dead by the end of its turn. */
  noteStackWrite(address: number): void {
    if (address >= this.stack) this.branch = NONE;
  }

  noteTurn(branch: number): void {
    if (branch === this.branch) return this.compareTurns();
    const stack = this.registers[SP];
    if (this.branch !== NONE && stack <= this.stack && ++this.detours <= DETOURS) return;
    this.branch = branch;
    this.stack = stack;
    this.detours = 0;
    this.beforeAt = NONE;
  }

  /** A sum of the registers rules most busy loops out, and lets the flash cache settle. */
  private compareTurns(): void {
    const { registers: r, before, clock } = this;
    const low = r[0] + 3 * r[1] + 5 * r[2] + 7 * r[3] + r[4] + r[5] + r[6] + r[7];
    const digest = (low + this.bus.deviceAccesses) & 0xffffff;
    this.detours = 0;
    if (digest !== this.digest) {
      this.digest = digest;
      this.beforeAt = NONE;
      return;
    }
    let isSame = this.beforeAt !== NONE && this.isEnabled;
    for (let index = 0; index < REGISTER_WORDS; index++) {
      isSame &&= before[index] === r[index];
      before[index] = r[index];
    }
    if (isSame && clock.spent < clock.limit) {
      const left = clock.limit - clock.spent;
      const skipped = left - (left % (clock.spent - this.beforeAt));
      clock.wait(skipped);
      this.skippedCycles += skipped;
    }
    this.beforeAt = clock.spent;
  }
}
