import { Refusal } from "../../common/user-error.ts";
import { SaveFile, SaveFileError } from "../../emulator/console/save-file.ts";
import { BOARD_WORDS } from "../engine/board.ts";
import { BLOCK_COUNT, SETTINGS_BLOCK, SLOT_BYTES, SLOT_COUNT } from "../storage/format.ts";
import { BlobState, decodeSlot, encodeSlot, inspect, ruleIn, wallsIn } from "../storage/format.ts";
import { quoted } from "./pattern-error.ts";
import type { Scene } from "./scene.ts";

export const GAME_FOLDER = "GameOfLife";

const SLOTS = Array.from({ length: SLOT_COUNT }, (_, index) => index + 1);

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
    return this.file.kindOf(slot) !== "unset";
  }

  get(slot: number): Scene {
    const blob = this.file.getBlob(slot);
    if (!blob) {
      const used = SLOTS.filter((other) => this.holds(other));
      const remedy =
        used.length > 0
          ? `Slots in use: ${used.join(", ")}.`
          : "So are all the others: save a board on the console first.";
      throw new Refusal(`Slot ${slot} of ${this.label} is empty. ${remedy}`);
    }
    this.requireReadable(slot, blob, "");
    const board = new Int32Array(BOARD_WORDS);
    decodeSlot(blob, board);
    return { board, rule: ruleIn(blob), walls: wallsIn(blob) };
  }

  /** A board that cannot be read may yet be recovered, so only `force` replaces it. */
  put(slot: number, { board, rule, walls }: Scene, force: boolean): void {
    const old = this.file.getBlob(slot);
    if (old && !force) this.requireReadable(slot, old, " To replace it, add --force.");
    if (this.file.blockCount < BLOCK_COUNT) this.file.resize(BLOCK_COUNT);
    const blob = new Uint8Array(SLOT_BYTES);
    encodeSlot(blob, board, rule, walls ? 1 : 0);
    this.file.setBlob(slot, blob);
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

  private requireReadable(slot: number, blob: Uint8Array, remedy: string): void {
    const state = blob.length === SLOT_BYTES ? inspect(blob) : BlobState.Damaged;
    if (state === BlobState.Good) return;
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
  const misfit = [SETTINGS_BLOCK, ...SLOTS].find((block) => file.kindOf(block) === "integer");
  if (misfit !== undefined) {
    throw new SaveFileError(
      `has an integer in block ${misfit}, where Life keeps a blob, and would halt the console`,
    );
  }
}
