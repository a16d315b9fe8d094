import { SaveFile, SaveFileError } from "../../console/save-file.ts";
import { MAX_SAVE_BYTES } from "../../recording/format.ts";
import type { OpenedFile } from "../desktop-hook.ts";
import { showError } from "../view/toast.ts";
import type { Storage } from "./storage.ts";

const KEY = "SAVE.SAV";

/** The player's SAVE.SAV, which the browser keeps in base 64. */
export class Card {
  private hasWarned = false;

  constructor(
    private readonly gameName: string,
    private readonly storage: Storage,
  ) {}

  get save(): Uint8Array | null {
    const text = this.storage.read(KEY);
    if (text === null) return null;
    try {
      return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    } catch {
      return null;
    }
  }

  set save(bytes: Uint8Array | null) {
    const text = bytes && btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    if (this.storage.write(KEY, text) || this.hasWarned) return;
    this.hasWarned = true;
    showError("This browser will not keep the save. Export it from Settings before you leave.");
  }

  /** Throws unless the game could open the file as its save. */
  check({ name, bytes }: OpenedFile): void {
    const refuse = (cause: string): Error =>
      new Error(`${name} ${cause}. Choose the SAVE.SAV in the card's ${this.gameName} folder.`);
    if (bytes.length > MAX_SAVE_BYTES) throw refuse("is too large to be a save");
    try {
      if (SaveFile.parse(bytes).name === this.gameName.slice(0, 4)) return;
    } catch (error) {
      throw error instanceof SaveFileError ? refuse(error.message) : error;
    }
    throw refuse("is another game's save");
  }
}
