import { Resettable } from "./registers.ts";

const DATA = 0x08;

/** The 10-bit output to the speaker. */
export class Dac extends Resettable {
  constructor(private readonly onLevel: (level: number) => void) {
    super();
  }

  override write(offset: number, size: number, value: number): void {
    if (offset === DATA) this.onLevel(value & 0x3ff);
    super.write(offset, size, value);
  }
}
