import { CYCLES_PER_SECOND } from "../../../common/console.ts";
import { SAMPLE_RATE } from "../../console/synthesizer.ts";

const MIDDLE_LEVEL = 512;
/** How fast a steady level fades to silence, as it does behind the amplifier's capacitor. */
const SETTLING = 0.004;

/** Samples the DAC's level at an even pace, and keeps up to a second that has not been taken. */
export class Speaker {
  private readonly samples = new Float32Array(SAMPLE_RATE);
  private count = 0;
  private sampledUntil = 0;
  private level = 0;
  private restingLevel = 0;

  setLevel(level: number, now: number): void {
    this.sampleUntil(now);
    this.level = level;
  }

  /** The samples since the last call, from -1 to 1. */
  take(now: number): Float32Array<ArrayBuffer> {
    this.sampleUntil(now);
    const taken = this.samples.slice(0, this.count);
    this.count = 0;
    return taken;
  }

  private sampleUntil(now: number): void {
    for (; this.sampledUntil < now; this.sampledUntil += CYCLES_PER_SECOND / SAMPLE_RATE) {
      if (this.count === SAMPLE_RATE) continue;
      this.restingLevel += SETTLING * (this.level - this.restingLevel);
      this.samples[this.count++] = (this.level - this.restingLevel) / MIDDLE_LEVEL;
    }
  }
}
