import { CYCLES_PER_SECOND } from "../../../common/console.ts";

/** The pace of the library's own samples. */
const CYCLES_PER_SAMPLE = 1088;
export const SAMPLE_RATE = Math.round(CYCLES_PER_SECOND / CYCLES_PER_SAMPLE);

/** Samples the DAC's level at an even pace, and keeps up to a second that has not been taken. */
export class Speaker {
  private readonly samples = new Float32Array(SAMPLE_RATE);
  private count = 0;
  private sampledUntil = 0;
  private level = 0;

  setLevel(level: number, now: number): void {
    this.sampleUntil(now);
    this.level = level;
  }

  /** The samples since the last call, from 0 to 1. */
  take(now: number): Float32Array<ArrayBuffer> {
    this.sampleUntil(now);
    const taken = this.samples.slice(0, this.count);
    this.count = 0;
    return taken;
  }

  private sampleUntil(now: number): void {
    for (; this.sampledUntil < now; this.sampledUntil += CYCLES_PER_SAMPLE) {
      if (this.count < SAMPLE_RATE) this.samples[this.count++] = this.level / 1024;
    }
  }
}
