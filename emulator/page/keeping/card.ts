import { SaveFile, SaveFileError } from "../../console/save-file.ts";
import { MAX_SAVE_BYTES } from "../../recording/format.ts";
import type { OpenedFile } from "../desktop-hook.ts";
import type { SaveWrite } from "../run/protocol.ts";
import { blocksOf, fromBase64, isSameBlock, toBase64, withChanges, type Block } from "./blocks.ts";
import { KeptCards, type Reason } from "./kept-cards.ts";
import type { Storage } from "./storage.ts";

const KEY = "SAVE.SAV";

/** The blocks in which a run's write met a value that the run had not seen. */
export interface Clash {
  /** What the card held there, and holds no longer. */
  overwritten: Map<number, Block>;
  /** Where the card keeps its own. */
  refused: number[];
}

/**
 * The player's SAVE.SAV, which the browser keeps in base 64 and all tabs share. A run plays on a
 * copy from its power-on, which may be long out of date, so it hands over only the blocks it writes.
 */
export class Card {
  readonly kept: KeptCards;
  private last: { text: string | null; bytes: Uint8Array | null; problem?: string } = {
    text: null,
    bytes: null,
  };

  constructor(
    private readonly gameName: string,
    private readonly storage: Storage,
    now?: () => number,
  ) {
    this.kept = new KeptCards(storage, now);
  }

  /** The same array for as long as the card stays the same. Null too if it is damaged. */
  get save(): Uint8Array | null {
    return this.problem ? null : this.last.bytes;
  }

  /** Why the game could not open what is stored, as the end of a sentence about it. */
  get problem(): string | undefined {
    const text = this.storage.read(KEY);
    if (text !== this.last.text) {
      const bytes = text === null ? null : fromBase64(text);
      this.last = { text, bytes, problem: bytes ? this.problemOf(bytes) : undefined };
    }
    return this.last.problem;
  }

  /** Whether the browser has refused to store it. */
  get isAtRisk(): boolean {
    return this.storage.isUnsaved(KEY) && this.save !== null;
  }

  /**
   * Takes the blocks that a frame wrote. Where the card has a value that the run has not seen, the
   * new one wins, as on a console, unless it is no news (the run's old value again, or a deletion)
   * or a smaller integer (a record, most often). The loser is kept either way.
   */
  write({ before, after, blocks }: SaveWrite): Clash {
    const { save } = this;
    const [stored, seen, fresh] = [save, before, after].map(blocksOf);
    const clash: Clash = { overwritten: new Map(), refused: [] };
    const changes = new Map<number, Block | undefined>();
    for (const number of blocks) {
      const [old, next] = [stored.get(number), fresh.get(number)];
      if (isSameBlock(old, next)) continue;
      changes.set(number, next);
      if (old === undefined || isSameBlock(old, seen.get(number))) continue;
      const isNoNews = next === undefined || isSameBlock(next, seen.get(number));
      const falls = typeof old === "number" && typeof next === "number" && next < old;
      if (isNoNews || falls) clash.refused.push(number);
      else clash.overwritten.set(number, old);
    }
    if (clash.refused.length > 0) this.kept.keep(withChanges(save, changes, after), "refused");
    for (const number of clash.refused) changes.delete(number);
    if (changes.size === 0) return clash;
    this.replace(
      withChanges(save, changes, after),
      clash.overwritten.size > 0 ? "overwritten" : "saved",
    );
    return clash;
  }

  /** Keeps the present card for that reason first. */
  replace(save: Uint8Array | null, reason: Reason): void {
    const [problem, old] = [this.problem, this.last.bytes];
    if (old && (problem || reason !== "saved" || !this.kept.has(old)))
      this.kept.keep(old, problem ? "damaged" : reason);
    // Another tab may write at the same moment. Then this one's card is still among those kept.
    if (save && reason !== "replaced") this.kept.keep(save, "saved");
    const text = save && toBase64(save);
    while (!this.storage.write(KEY, text) && this.kept.makeRoom());
  }

  /** Throws unless the game could open the file as its save. */
  check({ name, bytes }: OpenedFile): void {
    const problem = this.problemOf(bytes);
    if (!problem) return;
    throw new Error(
      `${name} ${problem}. Choose the SAVE.SAV in the card's ${this.gameName} folder.`,
    );
  }

  private problemOf(bytes: Uint8Array): string | undefined {
    if (bytes.length > MAX_SAVE_BYTES) return "is too large to be a save";
    try {
      const isOwn = SaveFile.parse(bytes).name === this.gameName.slice(0, 4);
      return isOwn ? undefined : "is another game's save";
    } catch (error) {
      if (error instanceof SaveFileError) return error.message;
      throw error;
    }
  }
}
