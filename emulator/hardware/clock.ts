/** Keeps `spent` and `limit` small integers, which JavaScript engines handle fastest. */
const LONGEST_SLICE = 1 << 24;

export interface Alarm {
  due: number;
  ring(): void;
}

/**
 * The console's time, in processor cycles. The processor runs in slices, each of which ends when
 * the next alarm is due, so that running code need only compare `spent` with `limit`.
 */
export class Clock {
  /** Cycles of work in this slice. */
  spent = 0;
  limit = 0;
  private start = 0;
  private workedBefore = 0;
  private readonly alarms: Alarm[] = [];

  get now(): number {
    return this.start + this.spent;
  }

  /** All the cycles in which the processor was not waiting. */
  get worked(): number {
    return this.workedBefore + this.spent;
  }

  createAlarm(ring: () => void): Alarm {
    const alarm = { due: Infinity, ring };
    this.alarms.push(alarm);
    return alarm;
  }

  /** `Infinity` cancels the alarm. */
  setAlarm(alarm: Alarm, due: number): void {
    alarm.due = due;
    if (due < this.start + this.limit) this.endSlice();
  }

  /** Lets time pass in which the processor does no work. */
  wait(cycles: number): void {
    this.start += cycles;
    this.limit = (this.limit - cycles) | 0;
  }

  ringAlarms(): void {
    const { alarms, now } = this;
    for (let index = 0; index < alarms.length; index++) {
      if (alarms[index].due > now) continue;
      alarms[index].due = Infinity;
      alarms[index].ring();
    }
  }

  beginSlice(latestEnd: number): void {
    const { alarms, now } = this;
    let end = Math.min(latestEnd, now + LONGEST_SLICE);
    for (let index = 0; index < alarms.length; index++) end = Math.min(end, alarms[index].due);
    this.start = now;
    this.workedBefore += this.spent;
    this.spent = 0;
    this.limit = (end - now) | 0;
  }

  /** Makes the running block of code the slice's last. */
  endSlice(): void {
    this.limit = 0;
  }
}
