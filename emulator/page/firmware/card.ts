import type { CardFiles } from "../../hardware/parts/fat.ts";
import { fromBase64, toBase64 } from "../keeping/blocks.ts";
import type { Storage } from "../keeping/storage.ts";
import type { Firmware, Report } from "./protocol.ts";

const FOLDER = "card/";
/** Screenshots, videos and the library's caches of pictures would soon fill a browser's storage. */
const NOT_KEPT = /(\/|\.bmp|\.gmv)$/i;

/** The one card that every firmware on this address shares. Each file is kept by itself. */
export class FirmwareCard {
  readonly files: CardFiles;

  constructor(
    given: Firmware["files"] = [],
    private readonly storage: Storage,
  ) {
    this.files = new Map(given.map(([path, text]) => [path, fromBase64(text)]));
  }

  /** Takes in what the browser has kept, which another tab may have changed. */
  load(): CardFiles {
    for (const key of this.storage.keysUnder(FOLDER)) {
      this.files.set(key.slice(FOLDER.length), fromBase64(this.storage.read(key)!));
    }
    return this.files;
  }

  /** Gives the paths that the browser would not keep. */
  change(changes: Report["changes"]): string[] {
    return changes.flatMap(([path, bytes]) => {
      if (bytes) this.files.set(path, bytes);
      else this.files.delete(path);
      if (NOT_KEPT.test(path)) return [];
      return this.storage.write(FOLDER + path, bytes ? toBase64(bytes) : null) ? [] : [path];
    });
  }
}
