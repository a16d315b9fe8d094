import { SaveFile } from "../../console/save-file.ts";
import type { CardFiles } from "../../hardware/parts/fat.ts";
import type { OpenedFile } from "../desktop-hook.ts";
import { blockNames, blocksOf, fromBase64, isSameBlock } from "../keeping/blocks.ts";
import { toBase64, tryBlocksOf } from "../keeping/blocks.ts";
import { Card } from "../keeping/card.ts";
import { KeptCards, type KeptCard, type Reason } from "../keeping/kept-cards.ts";
import type { Storage } from "../keeping/storage.ts";
import type { Firmware, Report } from "./protocol.ts";

const FILES = "card/";
const EARLIER = "earlier/";
/** Screenshots, videos and the library's caches of pictures would soon fill a browser's storage. */
const NOT_KEPT = /(\/|\.bmp|\.gmv)$/i;
const LIBRARY_SAVE = /(^|\/)(save|settings)\.sav$/i;
/** Where the HOME menu puts its screenshots and videos. */
const CAPTURE = /\/REC\/[^/]+\.(bmp|gmv)$/i;

export interface EarlierFile extends KeptCard {
  path: string;
  current: Uint8Array | null;
}

/**
 * The one card that every firmware on this address shares. A console plays on a copy from its
 * power-on, so another tab may have changed a file since. Then a save takes only the blocks that
 * this console wrote, and whatever is replaced is kept.
 */
export class FirmwareCard {
  /** What this tab's console has on its card. */
  readonly files: CardFiles;
  /** Pictures that were made since the card was last downloaded. */
  private readonly undownloaded = new Set<string>();
  private readonly written = new Set<string>();

  constructor(
    given: Firmware["files"] = [],
    private readonly storage: Storage,
  ) {
    this.files = new Map(given.map(([path, text]) => [path, fromBase64(text)]));
  }

  /** Whether something would be lost with the page. */
  get isAtRisk(): boolean {
    const isRefused = (path: string): boolean => this.storage.isUnsaved(FILES + path);
    return this.undownloaded.size > 0 || [...this.written].some(isRefused);
  }

  /** Takes in what the browser has kept, which another tab may have changed. */
  load(): CardFiles {
    for (const key of this.storage.keysUnder(FILES)) {
      this.files.set(key.slice(FILES.length), fromBase64(this.storage.read(key)!));
    }
    return this.files;
  }

  noteDownload(): void {
    this.undownloaded.clear();
    this.written.clear();
  }

  /** Takes what the console has written, and returns what to warn the player of. */
  change(changes: Report["changes"]): string[] {
    return changes.flatMap(([path, after]) => {
      const before = this.files.get(path);
      if (after) this.files.set(path, after);
      else this.files.delete(path);
      const warning = NOT_KEPT.test(path)
        ? this.notePicture(path, before, after)
        : this.store(path, before, after);
      return warning ?? [];
    });
  }

  /** Newest first. */
  earlierFiles(): EarlierFile[] {
    const keys = this.storage.keysUnder(EARLIER);
    const paths = new Set(keys.map((key) => key.slice(EARLIER.length, key.lastIndexOf("/"))));
    return [...paths]
      .flatMap((path) => {
        const stored = this.stored(path);
        return this.versionsOf(path)
          .list()
          .filter(({ save }) => !isSameBlock(save, stored))
          .map((kept) => ({ ...kept, path, current: stored ?? null }));
      })
      .sort((a, b) => b.time - a.time);
  }

  /** Replaces or erases a file, and keeps the one that was there. The console must start again. */
  replace(path: string, bytes: Uint8Array | undefined, reason: Reason = "replaced"): void {
    const old = this.stored(path);
    if (old) this.versionsOf(path).keep(old, reason);
    this.storage.write(FILES + path, bytes ? toBase64(bytes) : null);
    this.written.add(path);
  }

  /** Where a save belongs. It names its game by four characters only. Throws if that is unclear. */
  pathFor({ name, bytes }: OpenedFile): string {
    if (!tryBlocksOf(bytes)) throw new Error(`${name} is damaged, or is no save of a game.`);
    const game = SaveFile.parse(bytes).name;
    const folders = new Set([...this.files.keys()].flatMap((path) => path.match(/^[^/]+\//) ?? []));
    const own = [...folders].filter((folder) => folder.startsWith(game));
    if (own.length === 1) return `${own[0]}SAVE.SAV`;
    throw new Error(
      own.length === 0
        ? `${name} is the save of a game that is not on this card. Start that game first.`
        : `${name} could belong in any of ${own.join(", ")}. Use another port for this game.`,
    );
  }

  private notePicture(path: string, before?: Uint8Array, after?: Uint8Array): string | undefined {
    if (!after) this.undownloaded.delete(path);
    // The library makes a .GMV of each picture that it reads, and marks the .BMP: those are no work.
    const isWork = after && !before && (CAPTURE.test(path) || /\.bmp$/i.test(path));
    if (!isWork) return undefined;
    this.undownloaded.add(path);
    return "Screenshots and videos are lost with the page, unless you save the card.";
  }

  private store(path: string, before?: Uint8Array, after?: Uint8Array): string | undefined {
    const stored = this.stored(path);
    const isStale = stored !== undefined && !isSameBlock(stored, before);
    let warning: string | undefined;
    if (after && LIBRARY_SAVE.test(path) && tryBlocksOf(after)) {
      const place = { key: FILES + path, folder: `${EARLIER}${path}/` };
      const save = new Card(SaveFile.parse(after).name, this.storage, place);
      if (isStale) warning = mergeSave(save, path, before ?? null, after);
      else save.replace(after, "saved");
    } else if (isStale || !after) {
      this.replace(path, after, after ? "overwritten" : "erased");
      if (isStale) warning = `Another tab had changed ${path}. Settings keeps its version.`;
    } else {
      this.storage.write(FILES + path, toBase64(after));
    }
    this.written.add(path);
    if (!this.storage.isUnsaved(FILES + path)) return warning;
    return `This browser did not keep ${path}. It is lost with the page, unless you save the card.`;
  }

  private stored(path: string): Uint8Array | undefined {
    const text = this.storage.read(FILES + path);
    return text === null ? undefined : fromBase64(text);
  }

  private versionsOf(path: string): KeptCards {
    return new KeptCards(this.storage, `${EARLIER}${path}/`);
  }
}

/** Returns what to warn the player of, if both tabs have written the same block. */
function mergeSave(
  save: Card,
  path: string,
  before: Uint8Array | null,
  after: Uint8Array,
): string | undefined {
  const [old, fresh] = [before, after].map(blocksOf);
  const blocks = [...new Set([...old.keys(), ...fresh.keys()])].filter(
    (number) => !isSameBlock(old.get(number), fresh.get(number)),
  );
  const { overwritten, refused } = save.write({ before, after, blocks });
  if (overwritten.size > 0)
    return `This game saved over ${blockNames(overwritten.keys())} of ${path}, from another tab. Settings keeps the earlier save.`;
  if (refused.length > 0)
    return `${path} keeps ${blockNames(refused)} from another tab. This game's save is in Settings.`;
  return undefined;
}
