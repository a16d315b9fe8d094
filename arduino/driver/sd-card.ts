import { join } from "node:path";
import { zipSync } from "fflate";
import { writeAtomically } from "../../common/write-atomically.ts";
import { encodeBmp } from "./art/bmp.ts";
import type { Picture } from "./art/picture.ts";

export interface SdGame {
  /** The library finds the game's files in the folder of this name. */
  name: string;
  bin: Uint8Array;
  icon: Picture;
  titleScreen: Picture;
}

/** A fixed date, so that the same game gives the same zip. */
const ZIP_DATE = new Date(2000, 0, 1);

/** Writes NAME/ and NAME.zip. Other files stay, so `card` may be a real card with a save on it. */
export function writeSdGame(card: string, game: SdGame): { folder: string; zip: string } {
  const files = {
    [`${game.name}.bin`]: game.bin,
    "ICON.BMP": encodeBmp(game.icon),
    "TITLESCREEN.BMP": encodeBmp(game.titleScreen),
  };
  const folder = join(card, game.name);
  const zip = `${folder}.zip`;
  for (const [name, bytes] of Object.entries(files)) writeAtomically(join(folder, name), bytes);
  writeAtomically(zip, zipSync({ [game.name]: files }, { level: 9, mtime: ZIP_DATE }));
  return { folder, zip };
}
