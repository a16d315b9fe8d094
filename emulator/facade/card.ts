import { SaveFile, SaveFileError } from "../console/save-file.ts";
import type { BlockKind } from "../console/save-file.ts";
import { Fault } from "../../common/fault.ts";
import { machine } from "./machine.ts";
import type { SaveDefault } from "./save.ts";

export const SAVETYPE_INT = 0;
export const SAVETYPE_BLOB = 1;

/** No array on the console is larger, so no game could fill a larger blob. */
const LARGEST_BLOB = 0x40000;

type Kind = Exclude<BlockKind, "unset">;
const SPELLED = { integer: "an integer", blob: "a blob" };

export function configureSave(blocks: number, defaults: readonly SaveDefault[]): void {
  defaults.forEach(checkDefault);
  const count = Math.max(blocks, defaults.length);
  if (machine.saveFile && count !== machine.saveBlocks) {
    throw new Fault(
      `going from ${machine.saveBlocks} to ${count} blocks would damage the open save: call gb.save.config first`,
    );
  }
  machine.saveBlocks = count;
  machine.saveDefaults = defaults;
}

function checkDefault({ block, type, data, length = 0 }: SaveDefault): void {
  const wrong = (how: string): Fault => new Fault(`the default of save block ${block} ${how}`);
  if (type === SAVETYPE_INT) return;
  if (type !== SAVETYPE_BLOB) throw wrong(`has type ${type}: use SAVETYPE_INT or SAVETYPE_BLOB`);
  if (length < 1 || length > LARGEST_BLOB) {
    throw wrong(`has length ${length}: a blob needs a length from 1 to ${LARGEST_BLOB}`);
  }
  if (data && data.length < length) {
    throw wrong(`has length ${length}, but only ${data.length} bytes of data`);
  }
}

export function defaultOf(block: number): SaveDefault | undefined {
  return machine.saveDefaults.find((entry) => entry.block === block);
}

/** Faults unless the block's default, if it has one, is of that kind. */
export function requireKind(block: number, wanted: Kind): void {
  const entry = defaultOf(block);
  if (entry) refuseOtherKind(block, entry.type === SAVETYPE_INT ? "integer" : "blob", wanted);
}

/** The save, once the block is known to exist and to suit. Null without a card. */
export function openBlock(block: number, wanted?: Kind): SaveFile | null {
  if (!machine.card) return null;
  const file = (machine.saveFile ??= openFile());
  if (block >= file.blockCount) {
    throw new Fault(
      `save block ${block} would halt the console: the save has ${file.blockCount} blocks, counted from 0`,
    );
  }
  const kind = file.kindOf(block);
  if (wanted && kind !== "unset") refuseOtherKind(block, kind, wanted);
  return file;
}

function refuseOtherKind(block: number, kind: Kind, wanted: Kind): void {
  if (kind === wanted) return;
  throw new Fault(
    `save block ${block} is ${SPELLED[kind]}, and using it as ${SPELLED[wanted]} would halt the console`,
  );
}

function openFile(): SaveFile {
  const { name, saveAtStart, saveBlocks } = machine;
  if (!saveAtStart) return SaveFile.create(name ?? "Game", saveBlocks);
  const file = parse(saveAtStart);
  const expected = name?.slice(0, 4) ?? file.name;
  if (file.name !== expected) {
    const [found, wanted] = [file.name, expected].map((start) => JSON.stringify(start));
    throw new Fault(
      `SAVE.SAV is another game's, and would halt the console: it starts with ${found}, not ${wanted}`,
    );
  }
  file.resize(saveBlocks);
  return file;
}

function parse(bytes: Uint8Array): SaveFile {
  try {
    return SaveFile.parse(bytes);
  } catch (error) {
    if (!(error instanceof SaveFileError)) throw error;
    throw new Fault(`SAVE.SAV ${error.message}. Restore it from a copy, or remove it`);
  }
}
