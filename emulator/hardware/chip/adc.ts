import { Resettable } from "./registers.ts";

const [FLAGS, RESULT] = [0x18, 0x1a];
const RESULT_READY = 1;

/** The library seeds `random` from the noise on two open pins. Here the noise follows a seed. */
export class Adc extends Resettable {
  constructor(private noise: number) {
    super();
  }

  override read(offset: number, size: number): number {
    if (offset === FLAGS) return RESULT_READY;
    if (offset !== RESULT) return super.read(offset, size);
    this.noise = (Math.imul(this.noise, 0x2c9277b5) + 0x3779b1) | 0;
    return this.noise >>> 22;
  }
}
