import { Refusal } from "../../common/user-error.ts";
import { SaveFile, SaveFileError } from "../../emulator/console/save-file.ts";
import { WIDE } from "../engine/board.ts";
import {
  BACKUP_SLOT,
  BLOCK_COUNT,
  FINDS_BLOCK,
  SETTINGS_BLOCK,
  SLOT_BYTES,
  WIDE_PARTS,
  BlobState,
  decodePart,
  encodePart,
  isPartOf,
  partBlock,
  slotBlock,
  stampIn,
  decodeSlot,
  edgesIn,
  encodeSlot,
  inspect,
  ruleIn,
  sizeIn,
} from "../storage/format.ts";
import { quoted } from "./pattern-error.ts";
import type { Scene } from "./scene.ts";
import { EDGES, SMALL_WORLD, WIDE_WORLD } from "./world.ts";

export const GAME_FOLDER = "GameOfLife";

const SLOTS = Array.from({ length: BACKUP_SLOT }, (_, index) => index + 1);
const PARTS = Array.from({ length: WIDE_PARTS }, (_, part) => part);

/** The boards in Life's SAVE.SAV. All else in the file is carried along untouched. */
export class Slots {
  private readonly file: SaveFile;

  /** `label` names the file in messages. With no bytes, the save is new. */
  constructor(
    private readonly label: string,
    bytes?: Uint8Array,
  ) {
    this.file = bytes ? this.parse(bytes) : SaveFile.create(GAME_FOLDER, BLOCK_COUNT);
  }

  holds(slot: number): boolean {
    return this.file.kindOf(slotBlock(slot)) !== "unset";
  }

  get(slot: number): Scene {
    const blob = this.file.getBlob(slotBlock(slot));
    if (!blob) {
      const used = SLOTS.filter((other) => this.holds(other));
      const remedy =
        used.length > 0
          ? `Slots in use: ${used.join(", ")}.`
          : "So are all the others: save a board on the console first.";
      throw new Refusal(`Slot ${slot} of ${this.label} is empty. ${remedy}`);
    }
    this.requireReadable(slot, blob, "");
    const world = sizeIn(blob) === WIDE ? WIDE_WORLD : SMALL_WORLD;
    const board = new Int32Array(world.words);
    if (world === SMALL_WORLD) decodeSlot(blob, board);
    else for (const part of PARTS) decodePart(this.partOf(slot, part)!, board, part);
    return { board, rule: ruleIn(blob), world, edges: EDGES[edgesIn(blob)] };
  }

  /** A board that cannot be read may yet be recovered, so only `force` replaces it. */
  put(slot: number, { board, rule, world, edges }: Scene, force: boolean): void {
    const old = this.file.getBlob(slotBlock(slot));
    if (old && !force) this.requireReadable(slot, old, " To replace it, add --force.");
    if (this.file.blockCount < BLOCK_COUNT) this.file.resize(BLOCK_COUNT);
    const store = (block: number, fill: (blob: Uint8Array) => void): void => {
      const blob = new Uint8Array(SLOT_BYTES);
      fill(blob);
      this.file.setBlob(block, blob);
    };
    for (const part of world === WIDE_WORLD ? PARTS : [])
      store(partBlock(slot, part), (blob) => encodePart(blob, board, part));
    store(slotBlock(slot), (blob) => encodeSlot(blob, board, rule, EDGES.indexOf(edges), world));
  }

  toBytes(): Uint8Array {
    return this.file.toBytes();
  }

  private parse(bytes: Uint8Array): SaveFile {
    try {
      const file = SaveFile.parse(bytes);
      requireLifes(file);
      return file;
    } catch (error) {
      if (!(error instanceof SaveFileError)) throw error;
      throw new Refusal(
        `${this.label} ${error.message}. Give ${GAME_FOLDER}/SAVE.SAV from the SD card, or move this file away to start a new save.`,
      );
    }
  }

  private partOf(slot: number, part: number): Uint8Array | undefined {
    return this.file.getBlob(partBlock(slot, part));
  }

  private requireReadable(slot: number, blob: Uint8Array, remedy: string): void {
    const state = blob.length === SLOT_BYTES ? inspect(blob) : BlobState.Damaged;
    if (state === BlobState.Good) {
      const isWhole = (part: number): boolean => {
        const stored = this.partOf(slot, part);
        return stored?.length === SLOT_BYTES && isPartOf(stored, stampIn(blob), part);
      };
      if (sizeIn(blob) !== WIDE || PARTS.every(isWhole)) return;
      throw new Refusal(
        `Slot ${slot} of ${this.label} is damaged: its wide board was only half written, or has a bad part. Use another slot, or a backup.${remedy}`,
      );
    }
    const complaint =
      state === BlobState.Newer
        ? "was saved by a newer version of the game. Update gamebuino-ts."
        : "is damaged: its checksum or its length is wrong. Use another slot, or a backup.";
    throw new Refusal(`Slot ${slot} of ${this.label} ${complaint}${remedy}`);
  }
}

function requireLifes(file: SaveFile): void {
  if (!GAME_FOLDER.startsWith(file.name)) {
    throw new SaveFileError(
      `belongs to another game (its name starts with ${quoted(file.name)}), and would halt the console`,
    );
  }
  const parts = SLOTS.flatMap((slot) => PARTS.map((part) => partBlock(slot, part)));
  const misfit = [
    SETTINGS_BLOCK,
    ...SLOTS.map(slotBlock),
    ...parts,
    FINDS_BLOCK,
    FINDS_BLOCK + 1,
  ].find((block) => file.kindOf(block) === "integer");
  if (misfit !== undefined) {
    throw new SaveFileError(
      `has an integer in block ${misfit}, where Life keeps a blob, and would halt the console`,
    );
  }
}
