import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { encodeBmp } from "../../arduino/driver/art/bmp.ts";
import { paint } from "../../arduino/driver/art/picture.ts";
import { Refusal, UsageError } from "../../common/user-error.ts";
import { binOf, isElf, readElf, type Elf } from "../../emulator/backends/firmware/elf.ts";
import { Symbols } from "../../emulator/backends/firmware/symbols.ts";
import { binProblem } from "../../emulator/hardware/firmware-image.ts";
import { CARD_BYTES, type CardFiles } from "../../emulator/hardware/parts/fat.ts";
import { readLimited } from "./read-inputs.ts";

/** A .bin or an .elf, as it goes into flash. */
export function readImage(path: string): { bin: Uint8Array; symbols?: Symbols } {
  const bytes = readLimited(path, "a firmware");
  const elf = isElf(bytes) ? readElf(bytes, path) : undefined;
  const bin = elf ? binOf(elf) : bytes;
  const problem = binProblem(bin);
  if (!problem) return { bin, symbols: elf && new Symbols(elf) };
  throw new Refusal(`${path} ${problem}. Give a game's .bin, or the .elf that arduino-cli writes.`);
}

/** A firmware with its symbols. A .bin takes them from the .elf beside it, if that is its twin. */
export function readFirmware(path: string): Elf {
  const bytes = readLimited(path, "a firmware");
  if (isElf(bytes) || !/\.bin$/i.test(path)) return readElf(bytes, path);
  const twin = path.replace(/bin$/i, "elf");
  if (!existsSync(twin)) {
    throw new Refusal(
      `${path} has no symbols, and there is no ${twin} beside it. Give the NAME.ino.elf that ` +
        'arduino-cli compile writes, or run the .bin with "gbts run --firmware".',
    );
  }
  const elf = readFirmware(twin);
  if (Buffer.from(bytes).equals(binOf(elf))) return elf;
  throw new Refusal(`${path} and ${twin} are not of one build. Compile the sketch again.`);
}

/** A packaged game has a title screen, and reading one takes RAM. Which picture does not matter. */
export function packagedFiles(): CardFiles {
  return new Map([["TITLESCREEN.BMP", encodeBmp(paint(80, 64, (x, y) => [3 * x, 4 * y, 128]))]]);
}

/** A folder's files, as those of a card. */
export function readCardFolder(folder: string): CardFiles {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`There is no folder ${folder}. Name one that holds what is on the card.`);
  }
  const files: CardFiles = new Map();
  let room = CARD_BYTES;
  const add = (parent: string): void => {
    for (const entry of readdirSync(parent, { withFileTypes: true })) {
      const path = join(parent, entry.name);
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) add(path);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile()) continue;
      room -= stats.size;
      if (room < 0)
        throw new Refusal(
          `${folder} holds more than the emulated card's 64 MB. Name a smaller one.`,
        );
      files.set(relative(folder, path).split(sep).join("/"), readFileSync(path));
    }
  };
  add(folder);
  return files;
}
