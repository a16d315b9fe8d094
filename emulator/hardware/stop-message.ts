import { FLASH_END, FLASH_START } from "../../common/console.ts";
import { LR, PC } from "./core/registers.ts";
import type { Core } from "./core/core.ts";
import { Departure, HardFault, hex } from "./halt.ts";

type NameFinder = (address: number) => string | undefined;

/** Where the core is. After a jump out of the firmware, that is the caller's place. */
export function placeOf({ registers }: Core, functionAt?: NameFinder): string {
  const isInFirmware = registers[PC] >= FLASH_START && registers[PC] < FLASH_END;
  const address = isInFirmware ? registers[PC] : registers[LR] & ~1;
  const name = functionAt?.(address);
  return name ? `at ${hex(address)} in ${name}` : `at ${hex(address)}`;
}

/** Says why `WholeConsole.run` threw. An error that is not the firmware's is thrown again. */
export function stopMessage(error: unknown, core: Core, functionAt?: NameFinder): string {
  if (error instanceof Departure) return error.message;
  if (!(error instanceof HardFault)) throw error;
  return `The processor faulted ${placeOf(core, functionAt)}: ${error.message}.`;
}
