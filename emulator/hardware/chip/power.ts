import { Registers } from "./registers.ts";

const RESET_CAUSE = 0x38;
const [POWER_ON, SYSTEM_RESET] = [1 << 0, 1 << 6];
const CLOCK_STATUS = 0x0c;

/** The library shows its start and title screens only if the cause of the reset was power-on. */
export function powerManager(isPowerOn: boolean): Registers {
  const registers = new Registers();
  registers.bytes[RESET_CAUSE] = isPowerOn ? POWER_ON : SYSTEM_RESET;
  return registers;
}

/** Every oscillator is always ready. */
export class Oscillators extends Registers {
  override read(offset: number, size: number): number {
    return offset === CLOCK_STATUS ? 0xffff : super.read(offset, size);
  }
}
