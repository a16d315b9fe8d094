import type { Alarm, Clock } from "../clock.ts";
import type { Interrupts } from "../core/interrupts.ts";
import { InterruptFlags, Resettable } from "./registers.ts";

const [CONTROL, INTERRUPTS, COUNT, MATCH] = [0x00, 0x0c, 0x10, 0x18];
const [RESETS, ENABLED, ENDS_AT_MATCH] = [1 << 0, 1 << 1, 1 << 5];
const [OVERFLOWED, MATCHED] = [1 << 0, 1 << 4];
const PRESCALERS = [1, 2, 4, 8, 16, 64, 256, 1024];

/** A 16-bit timer on the processor's clock. TC5 paces the library's sound. */
export class Timer extends Resettable {
  private readonly flags: InterruptFlags;
  private readonly alarm: Alarm;
  private startedAt = 0;

  constructor(
    private readonly clock: Clock,
    interrupts: Interrupts,
    source: number,
  ) {
    super();
    this.flags = new InterruptFlags(INTERRUPTS, () =>
      interrupts.setLine(source, this.flags.isRaised),
    );
    this.alarm = clock.createAlarm(() => {
      this.startedAt = Math.max(this.startedAt + this.period, clock.now - this.period);
      this.flags.raise(OVERFLOWED | MATCHED);
      this.schedule();
    });
  }

  override read(offset: number, size: number): number {
    if (this.flags.covers(offset)) return this.flags.read(offset);
    if (offset !== COUNT || !this.isEnabled) return super.read(offset, size);
    return ((this.clock.now - this.startedAt) % this.period) / this.prescaler;
  }

  override write(offset: number, size: number, value: number): void {
    if (this.flags.covers(offset)) return this.flags.write(offset, value);
    if (offset === CONTROL && value & RESETS) this.flags.reset();
    if (!this.isEnabled) this.startedAt = this.clock.now;
    super.write(offset, size, value);
    if (offset === COUNT) this.startedAt = this.clock.now - value * this.prescaler;
    this.schedule();
  }

  private get isEnabled(): boolean {
    return (this.bytes[CONTROL] & ENABLED) !== 0;
  }

  private get prescaler(): number {
    return PRESCALERS[this.bytes[CONTROL + 1] & 7];
  }

  private get period(): number {
    const top = this.bytes[CONTROL] & ENDS_AT_MATCH ? this.stored(MATCH, 2) : 0xffff;
    return (top + 1) * this.prescaler;
  }

  private schedule(): void {
    this.clock.setAlarm(this.alarm, this.isEnabled ? this.startedAt + this.period : Infinity);
  }
}
