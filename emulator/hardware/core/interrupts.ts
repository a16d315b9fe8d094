import type { Clock } from "../clock.ts";

/**
 * A source's number is its bit in the masks. The chip's interrupts are 0 to 27, and the core's own
 * three take the bits that are left.
 */
export const [SUPERVISOR_CALL, PEND_SV, SYS_TICK] = [28, 29, 30];
export const CHIP_SOURCES = (1 << SUPERVISOR_CALL) - 1;
const CORE_VECTORS = [11, 14, 15];
const FIRST_CHIP_VECTOR = 16;
/** Less urgent than any priority. */
const THREAD_PRIORITY = 4;

/** The interrupt controller: which source is pending, and which may interrupt which. */
export class Interrupts {
  enabled = 0;
  pending = 0;
  /** PRIMASK. */
  isMasked = false;
  /** From 0, the most urgent, to 3. */
  readonly priorities = new Uint8Array(32);
  /** The sources whose handlers are running, the innermost last. */
  readonly active: number[] = [];
  private raisedLines = 0;

  constructor(private readonly clock: Clock) {}

  /** The running handler's place in the vector table, or 0. */
  get vector(): number {
    if (this.active.length === 0) return 0;
    const source = this.active[this.active.length - 1];
    return source < SUPERVISOR_CALL
      ? FIRST_CHIP_VECTOR + source
      : CORE_VECTORS[source - SUPERVISOR_CALL];
  }

  pend(sources: number): void {
    this.pending |= sources;
    this.clock.endSlice();
  }

  callSupervisor(): void {
    this.pend(1 << SUPERVISOR_CALL);
  }

  /** A device holds its line up until the firmware clears the cause. */
  setLine(source: number, isRaised: boolean): void {
    const bit = 1 << source;
    if (isRaised && !(this.raisedLines & bit)) this.pend(bit);
    this.raisedLines = isRaised ? this.raisedLines | bit : this.raisedLines & ~bit;
  }

  mask(isMasked: boolean): void {
    this.isMasked = isMasked;
    if (this.pending !== 0) this.clock.endSlice();
  }

  /** Makes the most urgent source active, if it may interrupt what is running. */
  accept(): boolean {
    const ready = this.pending & (this.enabled | ~CHIP_SOURCES);
    if (ready === 0 || this.isMasked) return false;
    const { active, priorities } = this;
    let priority = active.length > 0 ? priorities[active[active.length - 1]] : THREAD_PRIORITY;
    let chosen = -1;
    for (let left = ready; left !== 0; left &= left - 1) {
      const source = 31 - Math.clz32(left & -left);
      if (priorities[source] >= priority) continue;
      chosen = source;
      priority = priorities[source];
    }
    if (chosen < 0) return false;
    this.pending &= ~(1 << chosen);
    active.push(chosen);
    return true;
  }

  finish(): void {
    this.pend(this.raisedLines & (1 << this.active.pop()!));
  }
}
