// `--save` names the save itself, the game's folder or the card's root.

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../../../common/user-error.ts";
import { GAME_FOLDER } from "../slots.ts";
import { warn } from "./output.ts";

const SAVE = "SAVE.SAV";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
const isGameFolder = (path: string): boolean => isSameName(basename(resolve(path)), GAME_FOLDER);

/** A card ignores the case of a name, though its copy on a disk may not. */
function within(folder: string, name: string): string {
  const names = isFolder(folder) ? readdirSync(folder) : [];
  return join(
    folder,
    names.includes(name) ? name : (names.find((each) => isSameName(each, name)) ?? name),
  );
}

function whereTheGameLooks(path: string): string {
  if (!isFolder(path)) return isGameFolder(path) && !existsSync(path) ? join(path, SAVE) : path;
  const inner = within(path, GAME_FOLDER);
  return within(isGameFolder(path) && !isFolder(inner) ? path : inner, SAVE);
}

/** A save is also read from any folder that holds one, such as a backup. */
export function saveToRead(path: string): string {
  return [whereTheGameLooks(path), within(path, SAVE)].find(existsSync) ?? whereTheGameLooks(path);
}

/** Of the save's folders, only the game's own may be missing. */
export function saveToWrite(path: string): string {
  const save = whereTheGameLooks(path);
  const folder = /[\\/]$/.test(save) ? save : dirname(save);
  const needed = isGameFolder(folder) && !existsSync(folder) ? dirname(folder) : folder;
  if (!isFolder(needed)) {
    throw new UsageError(
      `There is no folder ${needed}. Check the path, and that the SD card is in.`,
    );
  }
  const stray = within(path, SAVE);
  if (stray !== save && existsSync(stray)) {
    warn(`The game reads ${save}, not ${stray}. To change that file, name it with --save.`);
  }
  return save;
}
