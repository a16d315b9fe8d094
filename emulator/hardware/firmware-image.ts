import { FLASH_END, FLASH_START, RAM_BYTES, RAM_START } from "../../common/console.ts";

export const FLASH_BYTES = FLASH_END - FLASH_START;

/**
 * Why these bytes are no META firmware, as the end of a sentence about the file. A Cortex-M program
 * begins with its stack's top and the odd address of its first instruction.
 */
export function binProblem(bin: Uint8Array): string | undefined {
  if (bin.length === 0) return "is empty";
  if (bin.length > FLASH_BYTES) return `is larger than the console's ${FLASH_BYTES} bytes of flash`;
  const foreign = "does not begin as a META firmware does";
  if (bin.length < 8) return foreign;
  const words = new DataView(bin.buffer, bin.byteOffset);
  const [stack, start] = [words.getUint32(0, true) - RAM_START, words.getUint32(4, true)];
  if (stack <= 0 || stack > RAM_BYTES || start % 2 === 0 || start < FLASH_START) return foreign;
  return start < FLASH_START + bin.length ? undefined : "is cut short";
}
