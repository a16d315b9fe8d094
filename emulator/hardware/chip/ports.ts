import { Registers } from "./registers.ts";

const PORT_BYTES = 0x80;
/** Each of the first two is followed by registers that clear, set and toggle its bits. */
const [DIRECTION, OUTPUT, INPUT] = [0x00, 0x10, 0x20];
export const [PORT_A, PORT_B] = [0, 1];

/** The chip's pins. One that is not an output is pulled high. */
export class Ports extends Registers {
  /** For each port, a bit for each pin that is high. */
  readonly levels = new Int32Array(2).fill(-1);

  constructor(private readonly onChange: () => void) {
    super();
  }

  override read(offset: number, size: number): number {
    const register = offset % PORT_BYTES;
    if (register < INPUT) return super.read(offset & ~0xc, size);
    if (register >= INPUT + 4) return super.read(offset, size);
    return this.levels[(offset / PORT_BYTES) & 1] >> (8 * (offset & 3));
  }

  override write(offset: number, size: number, value: number): void {
    if (offset % PORT_BYTES >= INPUT) return super.write(offset, size, value);
    const old = this.stored(offset & ~0xc, size);
    const action = (offset >> 2) & 3;
    const changed = action === 1 ? old & ~value : action === 2 ? old | value : old ^ value;
    super.write(offset & ~0xc, size, action === 0 ? value : changed);
    const start = offset & PORT_BYTES;
    this.levels[start / PORT_BYTES] =
      this.stored(start + OUTPUT, 4) | ~this.stored(start + DIRECTION, 4);
    this.onChange();
  }
}
