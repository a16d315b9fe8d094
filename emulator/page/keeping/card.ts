import { SaveFile, SaveFileError } from "../../console/save-file.ts";
import { MAX_SAVE_BYTES } from "../../recording/format.ts";
import type { OpenedFile } from "../desktop-hook.ts";
import type { SaveWrite } from "../run/protocol.ts";
import {
  blocksOf,
  fromBase64,
  isSameBlock,
  toBase64,
  withChanges,
  type Block,
  type Blocks,
} from "./blocks.ts";
import { KeptCards, type Reason } from "./kept-cards.ts";
import type { Storage } from "./storage.ts";

/** The key of a save in the browser's storage, and the folder of its earlier versions. */
interface Place {
  key: string;
  folder: string;
}

const GAME_PLACE: Place = { key: "SAVE.SAV", folder: "cards/" };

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
    private readonly place: Place = GAME_PLACE,
  ) {
    this.kept = new KeptCards(storage, place.folder);
  }

  /** The same array for as long as the card stays the same. Null too if it is damaged. */
  get save(): Uint8Array | null {
    return this.problem ? null : this.last.bytes;
  }

  /** Why the game could not open what is stored, as the end of a sentence about it. */
  get problem(): string | undefined {
    const text = this.storage.read(this.place.key);
    if (text !== this.last.text) {
      const bytes = text === null ? null : fromBase64(text);
      this.last = { text, bytes, problem: bytes ? this.problemOf(bytes) : undefined };
    }
    return this.last.problem;
  }

  /** Whether something would be lost with the page. */
  get isAtRisk(): boolean {
    return this.unsavedKeys.some((key) => this.storage.read(key) !== null);
  }

  /**
   * Takes the blocks that a frame wrote. Where the card has values that the run has not seen, the new
   * ones win, as on a console, unless they are no news (the run's old values again, or deletions) or
   * one is a smaller integer (a record, most often). They win or lose together, since one saved
   * thing may take several blocks. The losers are kept either way.
   */
  write({ before, after, blocks }: Omit<SaveWrite, "frame">): Clash {
    const { save } = this;
    const [stored, seen, fresh] = [save, before, after].map(blocksOf);
    const differs = (number: number, a: Blocks, b: Blocks): boolean =>
      !isSameBlock(a.get(number), b.get(number));
    const changed = blocks.filter((number) => differs(number, stored, fresh));
    const unseen = changed.filter((number) => stored.has(number) && differs(number, stored, seen));
    const isNews = unseen.some((number) => fresh.has(number) && differs(number, fresh, seen));
    const falls = unseen.some((number) => {
      const [old, next] = [stored.get(number), fresh.get(number)];
      return typeof old === "number" && typeof next === "number" && next < old;
    });
    const wins = isNews && !falls;
    const [overwritten, refused] = [wins ? unseen : [], wins ? [] : unseen];

    const cardWith = (numbers: number[]): Uint8Array =>
      withChanges(save, new Map(numbers.map((number) => [number, fresh.get(number)])), after);
    const taken = changed.filter((number) => !refused.includes(number));
    if (refused.length > 0) this.kept.keep(cardWith(changed), "refused");
    if (taken.length > 0)
      this.replace(cardWith(taken), overwritten.length > 0 ? "overwritten" : "saved");
    return {
      overwritten: new Map(overwritten.map((number) => [number, stored.get(number)!])),
      refused,
    };
  }

  /** Keeps the present card for that reason first. */
  replace(save: Uint8Array | null, reason: Reason): void {
    const [problem, old] = [this.problem, this.last.bytes];
    if (old && (problem || reason !== "saved" || !this.kept.has(old)))
      this.kept.keep(old, problem ? "damaged" : reason);
    // Another tab may write at the same moment. Then this one's card is still among those kept.
    if (save && reason !== "replaced") this.kept.keep(save, "saved");
    this.storage.write(this.place.key, save && toBase64(save));
    const storeTheRest = (): boolean =>
      this.unsavedKeys.every((key) => this.storage.write(key, this.storage.read(key)));
    while (!storeTheRest() && this.kept.makeRoom());
  }

  /** What the browser has refused, of the card and of those that the game did not simply save over. */
  private get unsavedKeys(): string[] {
    const kept = this.storage.hasUnsaved ? this.kept.list() : [];
    const keys = kept.filter(({ reason }) => reason !== "saved").map(({ key }) => key);
    return [this.place.key, ...keys].filter((key) => this.storage.isUnsaved(key));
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
