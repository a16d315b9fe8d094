import { FLASH_END, FLASH_START } from "../../common/console.ts";
import { LR, PC } from "./core/registers.ts";
import type { Core } from "./core/core.ts";
import { Departure, HardFault, hex } from "./halt.ts";

type NameFinder = (address: number) => string | undefined;

export function placeOf(address: number, functionAt?: NameFinder): string {
  const name = functionAt?.(address);
  return name ? `at ${hex(address)} in ${name}` : `at ${hex(address)}`;
}

/** Says why `WholeConsole.run` threw. An error that is not the firmware's is thrown again. */
export function stopMessage(error: unknown, core: Core, functionAt?: NameFinder): string {
  if (error instanceof Departure) return error.message;
  if (!(error instanceof HardFault)) throw error;
  // After a jump out of the firmware, the caller's place says more.
  const [pc, caller] = [core.registers[PC], core.registers[LR] & ~1];
  const address = pc >= FLASH_START && pc < FLASH_END ? pc : caller;
  return `The processor faulted ${placeOf(address, functionAt)}: ${error.message}.`;
}
