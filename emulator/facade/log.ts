import { machine } from "./machine.ts";
import { spell } from "./text.ts";
import type { Text } from "./text.ts";

export class SerialLog {
  /**
   * Writes a line to the USB serial port, with a space between the values.
   * @cpp gbts::log($values)
   */
  log(...values: (Text | null | undefined)[]): void {
    machine.log += `${values.map(spell).join(" ")}\n`;
  }
}

/**
 * What the global `console` means in a game.
 * @cpp SerialUSB
 */
export const console: SerialLog = new SerialLog();
