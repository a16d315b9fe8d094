import type { Alarm, Clock } from "../clock.ts";
import { SYS_TICK, type Interrupts } from "../core/interrupts.ts";

const [CONTROL, RELOAD, CURRENT] = [0x10, 0x14, 0x18];
const [ENABLED, INTERRUPTS, HAS_WRAPPED] = [1, 2, 1 << 16];

/** The core's timer, behind `millis` and `micros`. It counts down. */
export class SysTick {
  private control = 0;
  private reload = 0;
  private wrapsAt = Infinity;
  private readonly alarm: Alarm;

  constructor(
    private readonly clock: Clock,
    interrupts: Interrupts,
  ) {
    this.alarm = clock.createAlarm(() => {
      this.control |= HAS_WRAPPED;
      if (this.control & INTERRUPTS) interrupts.pend(1 << SYS_TICK);
      this.countFrom(this.wrapsAt);
    });
  }

  read(offset: number): number {
    if (offset === RELOAD) return this.reload;
    if (offset === CURRENT) {
      const left = this.wrapsAt - this.clock.now;
      return left === Infinity ? 0 : Math.max(0, Math.min(left, this.reload));
    }
    const { control } = this;
    this.control &= ~HAS_WRAPPED;
    return offset === CONTROL ? control : 0;
  }

  write(offset: number, value: number): void {
    const wasEnabled = this.control & ENABLED;
    if (offset === RELOAD) this.reload = value & 0xffffff;
    if (offset === CONTROL) this.control = value & 7;
    const restarts = offset === CURRENT || wasEnabled !== (this.control & ENABLED);
    if (restarts || this.wrapsAt === Infinity) this.countFrom(this.clock.now);
  }

  private countFrom(time: number): void {
    this.wrapsAt = this.control & ENABLED && this.reload > 0 ? time + this.reload + 1 : Infinity;
    this.clock.setAlarm(this.alarm, this.wrapsAt);
  }
}
