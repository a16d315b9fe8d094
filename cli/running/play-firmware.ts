import { basename } from "node:path";
import { demangle } from "../../emulator/backends/firmware/demangle.ts";
import { formatDisk } from "../../emulator/hardware/parts/fat.ts";
import type { Firmware } from "../../emulator/page/firmware/protocol.ts";
import { serveFirmware } from "../../emulator/server/firmware-server.ts";
import type { PlayServer } from "../../emulator/server/routes.ts";
import { readCardFolder, readImage } from "./read-firmware.ts";
import type { FirmwareChoice } from "./run-options.ts";

export function playFirmware(
  path: string,
  { powerOn, sd }: FirmwareChoice,
  port: number,
): Promise<PlayServer> {
  const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
  const read = (): Firmware => {
    const { bin, symbols } = readImage(path);
    const files = sd === undefined ? new Map() : readCardFolder(sd);
    // This refuses files that do not fit.
    formatDisk(files);
    return {
      fileName: basename(path),
      bin: base64(bin),
      powerOn,
      files: [...files].map(([name, bytes]) => [name, base64(bytes)]),
      functions: symbols?.functions.map(({ address, name }) => [address, demangle(name)]),
    };
  };
  // A bad file is refused here, and not only in the browser.
  read();
  return serveFirmware(read, port);
}
